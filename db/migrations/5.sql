-- Schema version 5: a board of a setter's problem is stored once, as its text. The views cut the rest out of that.

-- The first grid and the queries are each a place in the text, from 1, and a length. In the view `board`, `comma` takes
-- the place of each space. The text comes last, so that the other columns can be read without it.
CREATE TABLE stored_inputs (
    serial INTEGER PRIMARY KEY REFERENCES stored_boards ON DELETE CASCADE,
    "values" TEXT NOT NULL,
    board_at INTEGER NOT NULL,
    board_length INTEGER NOT NULL,
    comma TEXT NOT NULL,
    queries_at INTEGER NOT NULL,
    queries_length INTEGER NOT NULL,
    text TEXT NOT NULL
);

-- Any place that reads the same will do.
INSERT INTO stored_inputs
SELECT serial, "values", CASE packed_at WHEN 0 THEN instr(replace(replace(text, ' ', ','), char(10), ' '), board)
                         ELSE packed_at END,
       length(board), CASE packed_at WHEN 0 THEN ',' ELSE ' ' END, instr(text, lines), length(lines), text
FROM (
    SELECT *, instr(replace(text, char(10), ' '), board) AS packed_at,
           CASE queries WHEN '[]' THEN ''
           ELSE replace(replace(substr(queries, 3, length(queries) - 4), '],[', char(10)), ',', ' ') END AS lines
    FROM stored_instances);

UPDATE stored_boards SET grid = '' WHERE serial IN (SELECT serial FROM stored_inputs);
DROP TABLE stored_instances;

ALTER TABLE stored_sets ADD COLUMN is_draft INTEGER NOT NULL DEFAULT 0;
