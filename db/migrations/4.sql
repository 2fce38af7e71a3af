-- Schema version 4: what a setter did to a set by hand, what its solutions got, and where a problem's folder is.

ALTER TABLE stored_sets ADD COLUMN is_edited INTEGER NOT NULL DEFAULT 0;
ALTER TABLE stored_cases ADD COLUMN by_hand INTEGER NOT NULL DEFAULT 0;

-- JSON: [time_ms, memory_mib, {file: verdict}]. NULL if no listed solution was run on the case.
ALTER TABLE stored_cases ADD COLUMN measured TEXT;

-- From the catalog's own folder; NULL if the problem came in a package or another catalog.
ALTER TABLE stored_problems ADD COLUMN folder TEXT;

-- Earlier versions did not record these. A folder usually has its problem's name. A case counts as the setter's unless
-- it came from its set's seed or plan, since keeping too much is the smaller harm.
UPDATE stored_problems SET folder = name;

UPDATE stored_cases SET by_hand = NOT EXISTS (
    SELECT 1 FROM stored_sets s, (
        SELECT coalesce(stored_cases.origin, b.origin) || ' ' AS source FROM stored_boards b
        WHERE b.serial = stored_cases.board)
    WHERE s.serial = test_set AND s.seed NOT NULL AND (
        instr(source, ' --seed ' || s.seed || ' ') AND (purpose <> '' OR source NOT LIKE 'tilesmith suite %')
        OR instr(source, ': groups[')
        OR purpose IN ('an example of the statement', 'the setter''s own board')));
