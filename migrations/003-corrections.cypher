CREATE CONSTRAINT correction_id IF NOT EXISTS FOR (n:Correction) REQUIRE n.id IS UNIQUE;
CREATE INDEX correction_page IF NOT EXISTS FOR (n:Correction) ON (n.pageId);
CREATE CONSTRAINT answer_page IF NOT EXISTS FOR (n:Answer) REQUIRE n.pageId IS UNIQUE;
