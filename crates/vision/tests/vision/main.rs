//! The reader, on pictures that these tests draw.

mod camera;
mod canvas;
mod crowns;
mod files;
mod sudoku;

use vision::{Picture, Reply, Request};

fn picture(image: &image::RgbImage) -> Picture {
    Picture {
        width: image.width(),
        height: image.height(),
        rgba: image
            .pixels()
            .flat_map(|&image::Rgb([r, g, b])| [r, g, b, 255])
            .collect(),
    }
}

fn read(image: &image::RgbImage) -> Reply {
    vision::read(&Request {
        picture: picture(image),
        corners: None,
        game: None,
    })
}
