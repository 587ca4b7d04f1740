-- A progress database of schema version 1, which every later build must open.
CREATE TABLE games (puzzle TEXT PRIMARY KEY, state TEXT NOT NULL);
CREATE TABLE scores (puzzle TEXT NOT NULL, name TEXT, milliseconds INTEGER NOT NULL,
                     moves INTEGER NOT NULL, pushes INTEGER NOT NULL, finished_at INTEGER NOT NULL);
CREATE INDEX scores_by_puzzle ON scores (puzzle);
CREATE TABLE packs (path TEXT PRIMARY KEY, last_played TEXT);
INSERT INTO scores VALUES ('db6ca59655f0d7d1f1ce48e36e0b0c90', '玩家', 1200, 1, 1, 1798000000000);
PRAGMA user_version = 1;
