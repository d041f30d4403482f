//! Drawing the board and saying it aloud. Nothing here knows how a game is played or saved.

mod appearance;
mod camera;
mod canvas;
mod minimap;
mod painting;
mod screen;
pub mod speech;
mod state;
mod viewport;

pub use camera::{Point, point};
pub use minimap::Minimap;
pub use painting::keep_painted;
pub use screen::follow_screen;
pub use state::{BoardState, Shown, wants};
