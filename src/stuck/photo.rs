//! From a picture to the screen where what was read is confirmed.

use std::sync::Arc;

use leptos::prelude::*;
use midend::wire;
use sudoku::Digit;
use vision::{
    Board, CrownsBoard, CrownsMark, MOST_BYTES, MOST_PIXELS, Picture, Point, Refusal, Reply,
    Request, SudokuCell,
};

use crate::{
    frame::typing::{Original, bring},
    games::crowns::typing::Painting,
    platform::{
        files::File,
        pictures,
        scope::{spawn, watch},
        text::t,
        worker::Worker,
    },
};

/// The pixels along a side of the grid that is shown beside the board.
const SIDE: u32 = 450;

/// A picture, and where its grid was found or might be.
#[derive(Clone)]
pub struct Photo {
    pub picture: Arc<Picture>,
    pub corners: vision::Corners,
}

thread_local! {
    /// The last one, so that after Back its corners can still be put right.
    static PHOTO: ArcRwSignal<Option<Photo>> = ArcRwSignal::new(None);
}

#[derive(Clone, Copy)]
pub struct Scanner {
    worker: Worker,
    /// The picture to read, and its corners if the player has placed them.
    job: RwSignal<Option<(Arc<Picture>, Option<vision::Corners>)>>,
    pub is_reading: RwSignal<bool>,
    pub refusal: RwSignal<Option<String>>,
}

impl Scanner {
    pub fn new() -> Self {
        let scanner = Self {
            worker: Worker::new("vision-worker"),
            job: RwSignal::new(None),
            is_reading: RwSignal::new(false),
            refusal: RwSignal::new(None),
        };
        // Each reading cancels the one before.
        watch(move || {
            if let Some((picture, corners)) = scanner.job.get() {
                spawn(scanner.scan(picture, corners));
            }
        });
        scanner
    }

    pub fn warm_up(self) {
        self.worker.warm_up();
    }

    pub fn photo(self) -> Option<Photo> {
        PHOTO.with(ArcRwSignal::get)
    }

    /// Reads a file, and says whether it was meant as a picture.
    pub async fn take(self, file: &File) -> bool {
        let is_named_so = file.kind().starts_with("image/");
        self.job.set(None);
        self.begin();
        PHOTO.with(|photo| photo.set(None));
        self.warm_up();
        match decode(file).await {
            Some(Ok(picture)) => self.read(Arc::new(picture), None),
            Some(Err(refusal)) => self.refuse(cause(refusal)),
            None if is_named_so => self.refuse(t!(stuck.not_a_picture)),
            None => {
                self.is_reading.set(false);
                return false;
            }
        }
        true
    }

    pub fn read(self, picture: Arc<Picture>, corners: Option<vision::Corners>) {
        self.begin();
        self.job.set(Some((picture, corners)));
    }

    fn begin(self) {
        self.refusal.set(None);
        self.is_reading.set(true);
    }

    fn refuse(self, reason: String) {
        self.refusal.set(Some(reason));
        self.is_reading.set(false);
    }

    async fn scan(self, picture: Arc<Picture>, placed: Option<vision::Corners>) {
        let request = wire::encode(&Request {
            picture: Picture::clone(&picture),
            corners: placed,
            game: None,
        });
        let reply = self.worker.ask(request).await;
        let Some(reply) = reply.and_then(|reply| wire::decode::<Reply>(&reply)) else {
            return self.refuse(t!(import.failed));
        };
        let found = reply.as_ref().ok().map(|reading| reading.corners);
        // Corners that are being placed stay as they are.
        if found.is_some() || placed.is_none() {
            let (corners, picture) = (
                found.unwrap_or_else(|| inset(&picture)),
                Arc::clone(&picture),
            );
            PHOTO.with(|photo| photo.set(Some(Photo { picture, corners })));
        }
        let reading = match reply {
            Ok(reading) => reading,
            Err(refusal) => return self.refuse(cause(refusal)),
        };
        let original = Some(straightened(&picture, reading.corners));
        match reading.board {
            Board::Sudoku(cells) => bring(sudoku_of(&cells), original, &reading.unsure),
            Board::Crowns(board) => bring(painting_of(&board), original, &reading.unsure),
        }
    }
}

/// `None` for a file that is no picture.
async fn decode(file: &File) -> Option<Result<Picture, Refusal>> {
    if file.size() > MOST_BYTES as f64 {
        return (file.kind().starts_with("image/")).then_some(Err(Refusal::TooLarge));
    }
    let bitmap = pictures::decode(file).await?;
    let picture = vision::scaled_size(bitmap.width(), bitmap.height()).map(|(width, height)| {
        let rgba = bitmap.scaled(width, height)?;
        Some(Picture {
            width,
            height,
            rgba,
        })
    });
    bitmap.close();
    picture.transpose()
}

fn cause(refusal: Refusal) -> String {
    match refusal {
        Refusal::TooLarge => t!(
            stuck.too_large,
            megapixels = (MOST_PIXELS / 1_000_000) as u32,
            megabytes = (MOST_BYTES / 1_000_000) as u32
        ),
        Refusal::TooSmall => t!(stuck.too_small),
        Refusal::NoGrid => t!(stuck.no_grid),
        Refusal::NoPuzzle => t!(stuck.no_puzzle),
    }
}

fn inset(picture: &Picture) -> vision::Corners {
    [(0.15, 0.15), (0.85, 0.15), (0.85, 0.85), (0.15, 0.85)].map(|(x, y)| Point {
        x: x * picture.width as f32,
        y: y * picture.height as f32,
    })
}

/// What lies within the corners, by the projection that takes a square to them.
fn straightened(picture: &Picture, [a, b, c, d]: vision::Corners) -> Original {
    let (x, y) = (a.x - b.x + c.x - d.x, a.y - b.y + c.y - d.y);
    let area = (b.x - c.x) * (d.y - c.y) - (d.x - c.x) * (b.y - c.y);
    let across = (x * (d.y - c.y) - (d.x - c.x) * y) / area;
    let down = ((b.x - c.x) * y - x * (b.y - c.y)) / area;
    let sample = |u: f32, v: f32| {
        let along = |a: f32, b: f32, d: f32, size: u32| {
            let place = a + u * (b - a + across * b) + v * (d - a + down * d);
            ((place / (1.0 + across * u + down * v)) as u32).min(size - 1)
        };
        let (x, y) = (
            along(a.x, b.x, d.x, picture.width),
            along(a.y, b.y, d.y, picture.height),
        );
        &picture.rgba[4 * (y * picture.width + x) as usize..][..4]
    };
    // Four samples to a pixel keep thin lines whole.
    let pixel = |index: u32| {
        let place = |whole: u32, part| (whole as f32 + part) / SIDE as f32;
        let four = [(0.25, 0.25), (0.75, 0.25), (0.25, 0.75), (0.75, 0.75)]
            .map(|(u, v)| sample(place(index % SIDE, u), place(index / SIDE, v)));
        [0, 1, 2, 3].map(|at| (four.iter().map(|it| u16::from(it[at])).sum::<u16>() / 4) as u8)
    };
    let rgba = (0..SIDE * SIDE).flat_map(pixel).collect();
    Original { side: SIDE, rgba }
}

fn sudoku_of(cells: &[SudokuCell]) -> sudoku::formats::Reading {
    let mut reading = sudoku::formats::Reading::default();
    for (cell, content) in sudoku::Cell::all().zip(cells) {
        match *content {
            SudokuCell::Empty => {}
            SudokuCell::Clue(digit) => reading.clues.set(cell, Digit::new(digit)),
            SudokuCell::Entered(digit) => reading.entered.set(cell, Digit::new(digit)),
        }
    }
    reading
}

fn painting_of(board: &CrownsBoard) -> Painting {
    let rows = board.regions.chunks(board.size.into());
    let rows: Vec<_> = rows
        .map(|row| row.iter().copied().map(Some).collect())
        .collect();
    let all = crowns::Regions::painted(&rows).all();
    let with = |wanted| {
        let marked = all
            .iter()
            .zip(&board.marks)
            .filter(|(_, mark)| **mark == wanted);
        marked.map(|(cell, _)| cell).collect()
    };
    Painting {
        rows,
        crowns: with(CrownsMark::Crown),
        crosses: with(CrownsMark::Cross),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_grid_that_is_turned_and_at_a_slant_comes_out_upright() {
        let (width, height) = (200, 200);
        let rgba =
            (0..width * height).flat_map(|at| [(at % width) as u8, (at / width) as u8, 0, 255]);
        let picture = Picture {
            width,
            height,
            rgba: rgba.collect(),
        };
        let corners = [(180.0, 20.0), (140.0, 180.0), (60.0, 180.0), (20.0, 20.0)];
        let original = straightened(&picture, corners.map(|(x, y)| Point { x, y }));
        let (end, middle) = (SIDE - 1, SIDE / 2);
        // The middle of a square is where its diagonals cross.
        let places = [(0, 0), (end, 0), (end, end), (0, end), (middle, middle)];
        for ((u, v), (x, y)) in places
            .into_iter()
            .zip(corners.into_iter().chain([(100.0, 126.7)]))
        {
            let pixel = &original.rgba[4 * (v * SIDE + u) as usize..];
            assert!((f32::from(pixel[0]) - x).abs() < 2.0 && (f32::from(pixel[1]) - y).abs() < 2.0);
        }
    }
}
