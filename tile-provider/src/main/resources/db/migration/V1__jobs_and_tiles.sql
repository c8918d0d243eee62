-- Never edit a released migration: add the next one, with its number here and in DataFolder.FORMAT.
PRAGMA user_version = 1;

CREATE TABLE job (
    job_key        TEXT PRIMARY KEY, -- route/UUID or region/UUID
    kind           TEXT NOT NULL,
    request        TEXT NOT NULL,    -- the JSON that was posted
    ground         TEXT NOT NULL,    -- the fingerprint of the ground that it was seeded from
    created_at     TEXT NOT NULL,
    updated_at     TEXT NOT NULL,
    status         TEXT NOT NULL,
    failure_reason TEXT,
    tiles_total    INTEGER NOT NULL,
    tiles_ready    INTEGER NOT NULL,
    tiles_reused   INTEGER NOT NULL,
    attribution    TEXT NOT NULL,
    map_zoom       INTEGER,
    left_px        INTEGER,
    top_px         INTEGER,
    width_px       INTEGER,
    height_px      INTEGER
);

CREATE TABLE stitched_map (
    job_key TEXT PRIMARY KEY REFERENCES job ON DELETE CASCADE,
    jpeg    BLOB NOT NULL
);

CREATE TABLE capture (
    tile            INTEGER NOT NULL, -- TileId.key()
    origin          TEXT NOT NULL,    -- a ground's fingerprint, or a digest of the upload
    flight_id       TEXT,             -- null unless uploaded
    captured_micros INTEGER NOT NULL,
    source          TEXT NOT NULL,
    attribution     TEXT NOT NULL,
    sha256          TEXT NOT NULL,
    date_assumed    INTEGER NOT NULL, -- 1 if the ground had no date of its own
    jpeg            BLOB NOT NULL,    -- last, so that reading the other columns does not page through it
    UNIQUE (tile, origin)
);
