//! What long work needs of a browser.

use play::{Day, Status};

use crate::{key::Values, local::Store};

/// The name of an IndexedDB database.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Database(pub &'static str);

impl Database {
    pub const OURS: Self = Self("deduce2");
}

/// A database did not answer or had no room, or some code did not load. Another try may work.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Unavailable;

/// A value in a database.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row {
    pub text: String,
    /// Whether `localStorage` should have it too.
    pub is_in_use: bool,
}

/// A write, or a removal for `None`, that holds only while the key still has the text expected.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Change {
    pub key: String,
    pub expected: Option<String>,
    pub row: Option<Row>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Written {
    All,
    /// Another tab has changed one of the keys, so nothing was written.
    Overtaken,
}

/// Replays a puzzle and its moves, unless one of the texts cannot be read.
pub type Rules = fn(puzzle: &str, moves: &[&str]) -> Option<Replay>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Replay {
    /// How many of the moves the rules refused.
    pub refused: usize,
    pub status: Status,
    pub score: u32,
}

/// What long work is busy with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Reading,
    Checking,
    Writing,
}

/// The two stores of one browser, as one tab sees them, and its clock.
#[expect(async_fn_in_trait, reason = "a page has one thread")]
pub trait Device {
    fn store<R>(&self, action: impl FnOnce(&mut Store) -> R) -> R;

    fn today(&self) -> Day;

    /// Milliseconds since 1970.
    fn wall(&self) -> u64;

    /// The rules of the game of this name, if there is such a game.
    async fn rules(&self, game: &str) -> Result<Option<Rules>, Unavailable>;

    async fn read(&self, from: Database, keys: &[String]) -> Result<Vec<Option<Row>>, Unavailable>;

    /// The next few values, in order, whose keys begin with `kind` and come `after` another.
    async fn scan(&self, from: Database, kind: &str, after: &str) -> Result<Values, Unavailable>;

    /// The keys of the rows of our database that are in use.
    async fn keys_in_use(&self) -> Result<Vec<String>, Unavailable>;

    /// Makes all of the changes or none. Once it has, they are on the disk.
    async fn write(&self, to: Database, changes: &[Change]) -> Result<Written, Unavailable>;

    async fn clear(&self, database: Database) -> Result<(), Unavailable>;

    /// Lets the page work, if it has been kept waiting.
    async fn pause(&self);

    /// Says how far the work has come. `total` is 0 where it is not known.
    fn report(&self, step: Step, done: usize, total: usize);
}

/// A scan that goes on from page to page.
pub struct Pages<'a> {
    database: Database,
    kind: &'a str,
    after: String,
}

impl<'a> Pages<'a> {
    pub fn of(database: Database, kind: &'a str) -> Self {
        Self {
            database,
            kind,
            after: String::new(),
        }
    }

    pub async fn next(&mut self, device: &impl Device) -> Result<Option<Values>, Unavailable> {
        let page = device.scan(self.database, self.kind, &self.after).await?;
        let Some((last, _)) = page.last() else {
            return Ok(None);
        };
        self.after.clone_from(last);
        Ok(Some(page))
    }
}
