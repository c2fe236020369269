// Every MERGE relies on one of these constraints: without it, parallel writers would create twins.
CREATE CONSTRAINT migration_version IF NOT EXISTS FOR (n:Migration) REQUIRE n.version IS UNIQUE;
CREATE CONSTRAINT counter_name IF NOT EXISTS FOR (n:Counter) REQUIRE n.name IS UNIQUE;
CREATE CONSTRAINT company_id IF NOT EXISTS FOR (n:Company) REQUIRE n.id IS UNIQUE;
CREATE CONSTRAINT site_id IF NOT EXISTS FOR (n:Site) REQUIRE n.id IS UNIQUE;
CREATE CONSTRAINT page_id IF NOT EXISTS FOR (n:Page) REQUIRE n.id IS UNIQUE;
CREATE CONSTRAINT record_id IF NOT EXISTS FOR (n:Record) REQUIRE n.id IS UNIQUE;
CREATE CONSTRAINT product_id IF NOT EXISTS FOR (n:Product) REQUIRE n.id IS UNIQUE;
CREATE CONSTRAINT attribute_id IF NOT EXISTS FOR (n:Attribute) REQUIRE n.id IS UNIQUE;
CREATE CONSTRAINT category_id IF NOT EXISTS FOR (n:Category) REQUIRE n.id IS UNIQUE;
CREATE CONSTRAINT identifier_id IF NOT EXISTS FOR (n:Identifier) REQUIRE n.id IS UNIQUE;
CREATE CONSTRAINT former_id IF NOT EXISTS FOR (n:FormerId) REQUIRE n.id IS UNIQUE;
CREATE CONSTRAINT crawl_id IF NOT EXISTS FOR (n:Crawl) REQUIRE n.id IS UNIQUE;
CREATE CONSTRAINT worker_id IF NOT EXISTS FOR (n:Worker) REQUIRE n.id IS UNIQUE;

// The search index follows the graph by these.
CREATE INDEX product_sequence IF NOT EXISTS FOR (n:Product) ON (n.sequence);
CREATE INDEX company_sequence IF NOT EXISTS FOR (n:Company) ON (n.sequence);
CREATE INDEX former_sequence IF NOT EXISTS FOR (n:FormerId) ON (n.sequence);

CREATE INDEX pending_change IF NOT EXISTS FOR (n:Pending) ON (n.changedAt);
CREATE INDEX former_successor IF NOT EXISTS FOR (n:FormerId) ON (n.successor);
CREATE INDEX product_brand IF NOT EXISTS FOR (n:Product) ON (n.brandKey);
CREATE INDEX company_name IF NOT EXISTS FOR (n:Company) ON (n.nameKey);
CREATE INDEX crawl_status IF NOT EXISTS FOR (n:Crawl) ON (n.status);
CREATE INDEX crawl_number IF NOT EXISTS FOR (n:Crawl) ON (n.number);

UNWIND ['changes', 'resolutions', 'crawls'] AS name
MERGE (counter:Counter {name: name}) ON CREATE SET counter.value = 0;
