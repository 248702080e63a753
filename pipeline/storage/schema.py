"""The archive's tables. A released migration never changes: a change is a new one at the end."""

# Times are whole seconds since 1970, and dates are ISO 8601.
MIGRATIONS = (
    """
    CREATE TABLE articles (
        id TEXT PRIMARY KEY,
        identity TEXT NOT NULL,  -- of the text within its outlet, which outlasts a new address
        seen INTEGER NOT NULL,
        time INTEGER NOT NULL,   -- decides the windows that hold the article
        article TEXT NOT NULL    -- crawler.Article as JSON
    );
    CREATE INDEX articles_by_time ON articles (time);
    CREATE INDEX articles_by_identity ON articles (identity);

    CREATE TABLE addresses (
        key TEXT PRIMARY KEY,
        article TEXT NOT NULL REFERENCES articles ON DELETE CASCADE
    ) WITHOUT ROWID;
    CREATE INDEX addresses_by_article ON addresses (article);

    -- The pictures of each article, for finding those that an outlet puts on many.
    CREATE TABLE shown (
        article TEXT NOT NULL REFERENCES articles ON DELETE CASCADE,
        source TEXT NOT NULL,
        url TEXT NOT NULL,
        caption TEXT
    );
    CREATE INDEX shown_by_article ON shown (article);

    CREATE TABLE pictures (
        id TEXT PRIMARY KEY,
        fingerprint TEXT NOT NULL,
        width INTEGER NOT NULL,
        height INTEGER NOT NULL,
        jpeg BLOB NOT NULL
    );
    CREATE TABLE picture_addresses (
        url TEXT PRIMARY KEY,
        picture TEXT NOT NULL REFERENCES pictures ON DELETE CASCADE
    ) WITHOUT ROWID;
    CREATE INDEX picture_addresses_by_picture ON picture_addresses (picture);

    CREATE TABLE visits (key TEXT PRIMARY KEY, at INTEGER NOT NULL, notes TEXT NOT NULL);

    CREATE TABLE cache (key BLOB PRIMARY KEY, used INTEGER NOT NULL, value BLOB NOT NULL);

    CREATE TABLE editions (
        date TEXT PRIMARY KEY,
        digest TEXT NOT NULL,
        edition BLOB NOT NULL    -- edition.json, compressed with zlib
    );
    -- The story and picture pages of each edition. The newest edition to have a page writes it.
    CREATE TABLE pages (
        path TEXT NOT NULL,
        date TEXT NOT NULL REFERENCES editions ON DELETE CASCADE,
        PRIMARY KEY (path, date)
    ) WITHOUT ROWID;
    CREATE INDEX pages_by_date ON pages (date);
    """,
    """
    CREATE TABLE notes (key TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;

    -- Articles that their publishers took down, until the kept editions are rid of them.
    CREATE TABLE withdrawn (article TEXT PRIMARY KEY) WITHOUT ROWID;

    -- Who is to get each edition by mail, and whether they have. `form` is 'page' or 'epub'.
    CREATE TABLE mailings (
        date TEXT NOT NULL,
        form TEXT NOT NULL,
        recipient TEXT NOT NULL,
        sent INTEGER NOT NULL,
        PRIMARY KEY (date, form, recipient)
    ) WITHOUT ROWID;
    """,
)
