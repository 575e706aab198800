-- The codes of deleted departments. Records and other systems may still hold them, so none is given out again.
CREATE TABLE sys_retired_org_code (org_code TEXT NOT NULL PRIMARY KEY);
