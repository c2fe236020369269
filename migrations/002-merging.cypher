// Only the resolver, under its lock, makes blocks. So an index will do, and it is quicker to write than a constraint.
CREATE INDEX block_key IF NOT EXISTS FOR (n:Block) ON (n.key);
CREATE INDEX close_call IF NOT EXISTS FOR ()-[r:RESEMBLES]-() ON (r.closeCall);
CREATE INDEX company_recrawl IF NOT EXISTS FOR (n:Company) ON (n.nextRecrawlAt);
CALL db.awaitIndexes(3600);

// Format 1 merged by identifiers alone. Its products stay as they are until a resolver has judged their records again.
MATCH (record:Record) WHERE record.judgedDigest IS NULL AND NOT record:Pending
WITH record LIMIT 20000
SET record:Pending, record.revision = randomUUID(), record.changedAt = datetime()
RETURN count(record) > 0 AS again;
