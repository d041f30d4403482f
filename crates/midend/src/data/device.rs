use play::{Day, PREFIX, Store, stored::Refused};

/// Keys, without the prefix, and their texts.
pub type Values = Vec<(String, String)>;

/// About how many characters a browser's `localStorage` holds.
pub const QUOTA: usize = 5_000_000;

/// A write, or a removal for `None`, that holds only while the key still has the text expected.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Change {
    pub key: String,
    pub expected: Option<String>,
    pub value: Option<String>,
}

/// What long work is busy with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Reading,
    Checking,
    Writing,
}

/// The two storages of one browser, and its clock. Reads of the archive give `None` where there is
/// no archive.
#[expect(async_fn_in_trait, reason = "a page has one thread")]
pub trait Device {
    fn store<R>(&self, action: impl FnOnce(&mut Store) -> R) -> R;

    fn today(&self) -> Day;

    /// Milliseconds since 1970.
    fn wall(&self) -> u64;

    async fn read(&self, keys: &[String]) -> Option<Vec<Option<String>>>;

    /// The next few archived values, in order, whose keys begin with `kind` and come `after` this.
    async fn read_page(&self, kind: &str, after: &str) -> Option<Values>;

    /// Makes all of the writes in the archive, or none, if every check finds its text there.
    async fn write(
        &self,
        checks: &[(&str, Option<&str>)],
        writes: &[(&str, Option<&str>)],
    ) -> Result<(), Refused>;

    /// Reports progress, and lets the page work if it has been kept waiting. `total` may be 0.
    async fn pause(&self, step: Step, done: usize, total: usize);
}

/// The characters that our keys and values take in `localStorage`.
pub fn room_in_use(store: &Store) -> usize {
    let size =
        |key: &String| PREFIX.len() + key.len() + store.get(key).map_or(0, |text| text.len());
    store.keys("").iter().map(size).sum()
}
