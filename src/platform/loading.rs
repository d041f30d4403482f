//! Code that is downloaded when it is first needed.

use std::pin::Pin;

/// A download failed, as it does offline on a first visit. Another try may work.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LoadFailed;

#[cfg(feature = "split")]
impl From<wasm_split_helpers::SplitLoaderError> for LoadFailed {
    fn from(_: wasm_split_helpers::SplitLoaderError) -> Self {
        Self
    }
}

pub type Loading<T> = Pin<Box<dyn Future<Output = Result<T, LoadFailed>>>>;

/// A `fn() -> Loading<T>` for a value whose code, texts and styles go in the split of that name,
/// unless something else needs them too: `on_demand!(sudoku, &'static GameCode, &CODE)`.
///
/// `index.html` starts to download a split at once if an address begins with its name.
macro_rules! on_demand {
    ($split:ident, $kind:ty, $value:expr) => {
        || -> $crate::platform::loading::Loading<$kind> {
            #[cfg(feature = "split")]
            #[wasm_split_helpers::wasm_split($split, fallible)]
            fn $split() -> Result<$kind, $crate::platform::loading::LoadFailed> {
                Ok($value)
            }
            #[cfg(not(feature = "split"))]
            async fn $split() -> Result<$kind, $crate::platform::loading::LoadFailed> {
                Ok($value)
            }
            Box::pin($split())
        }
    };
}
pub(crate) use on_demand;
