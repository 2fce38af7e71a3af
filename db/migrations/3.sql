-- Schema version 3: twins, what each board catches, and the versions that made boards, answers and sets.

-- See twins.hpp. It is NULL until it has been worked out.
ALTER TABLE stored_boards ADD COLUMN twin_key INTEGER;
CREATE INDEX stored_boards_by_twin_key ON stored_boards (twin_key);

-- The version of tilesmith that stored the set; NULL if that was before this column.
ALTER TABLE stored_sets ADD COLUMN stored_by TEXT;

-- The version of tilesmith in which an origin makes its board; NULL if that is not known, or the origin is no command.
ALTER TABLE stored_boards ADD COLUMN origin_version TEXT;
ALTER TABLE stored_origins ADD COLUMN origin_version TEXT;

DROP VIEW origins;
CREATE VIEW origins AS
SELECT substr(id, 1, 16) AS id, origin, origin_version FROM stored_boards
UNION ALL
SELECT substr(b.id, 1, 16), o.origin, o.origin_version FROM stored_origins o JOIN stored_boards b ON b.serial = o.board;

-- The Problem::revision that gave the game's boards their answers.
ALTER TABLE stored_games ADD COLUMN revision INTEGER NOT NULL DEFAULT 1;

CREATE TABLE stored_fault_names (
    serial INTEGER PRIMARY KEY,
    name TEXT NOT NULL UNIQUE
);

-- A board on which the fault models have been tried. For a file of several boards, `further` lists the serials of the
-- others, and otherwise it is empty. `catches` is NULL if it caught none, but some were not run to the end.
CREATE TABLE stored_trials (
    board INTEGER NOT NULL REFERENCES stored_boards ON DELETE CASCADE,
    further TEXT NOT NULL,
    catches INTEGER,
    not_tried INTEGER NOT NULL,
    PRIMARY KEY (board, further)
) WITHOUT ROWID;
CREATE INDEX stored_trials_in_part ON stored_trials (board) WHERE not_tried > 0;

-- The models that failed in a trial, and with is_caught = 0, those that were not run to the end.
CREATE TABLE stored_catches (
    board INTEGER NOT NULL,
    further TEXT NOT NULL,
    fault INTEGER NOT NULL,
    is_caught INTEGER NOT NULL,
    PRIMARY KEY (board, further, fault),
    FOREIGN KEY (board, further) REFERENCES stored_trials ON DELETE CASCADE
) WITHOUT ROWID;
CREATE INDEX stored_catches_by_fault ON stored_catches (fault, is_caught, further, board);

-- For each game's table: whose fault models its trials used, and the serial up to which every board has one.
CREATE TABLE stored_trial_marks (
    game_table TEXT PRIMARY KEY,
    models TEXT NOT NULL,
    through INTEGER NOT NULL
) WITHOUT ROWID;

CREATE VIEW catches AS
SELECT substr(b.id, 1, 16) AS id, f.name AS fault
FROM stored_catches k JOIN stored_boards b ON b.serial = k.board JOIN stored_fault_names f ON f.serial = k.fault
WHERE k.is_caught = 1 AND k.further = '';

CREATE VIEW trials AS
SELECT substr(b.id, 1, 16) AS id, t.catches, t.not_tried
FROM stored_trials t JOIN stored_boards b ON b.serial = t.board
WHERE t.further = '';
