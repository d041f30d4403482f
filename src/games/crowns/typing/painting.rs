//! A board as far as it has been painted, and whether it is a puzzle.

use crowns::{
    Cell, Cells, Crowns, Flaw, Move, Puzzle, Reading, Regions,
    engine::{BadPuzzle, Order, Practice},
};
use intake::Job;
use leptos::prelude::*;
use midend::Engine;
use serde::{Deserialize, Serialize};

use crate::{
    frame::{
        Variant,
        typing::{Typed, Verdict, bring, deal},
    },
    games::crowns::{
        board::{Board, Scene},
        explain,
        manifest::{MANIFEST, VARIANT, address_of},
        style::STYLE,
    },
    platform::{text::t, worker::Worker},
    ui::import::{self, Looking, Offer},
};

pub const SIZES: std::ops::RangeInclusive<u8> = 4..=18;

#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Painting {
    /// Each cell's region, if it has one yet.
    pub rows: Vec<Vec<Option<u8>>>,
    pub crowns: Cells,
    pub crosses: Cells,
}

impl Default for Painting {
    fn default() -> Self {
        Self::of_rows(vec![vec![None; 8]; 8])
    }
}

impl Painting {
    pub fn of_rows(rows: Vec<Vec<Option<u8>>>) -> Self {
        Self {
            rows,
            crowns: Cells::NONE,
            crosses: Cells::NONE,
        }
    }

    pub fn of(reading: Reading) -> Option<Self> {
        let regions: Regions = reading.rows.parse().ok()?;
        let cells = Vec::from_iter(regions.all().iter().map(|cell| regions.region(cell)));
        Some(Self {
            rows: Vec::from_iter(cells.chunks(regions.size().into()).map(<[_]>::to_vec)),
            crowns: reading.crowns,
            crosses: reading.crosses,
        })
    }

    fn reading(&self) -> Reading {
        Reading {
            rows: self.link(),
            crowns: self.crowns,
            crosses: self.crosses,
        }
    }

    pub fn scene(&self) -> Scene {
        Scene::of_marks(Regions::painted(&self.rows), self.crowns, self.crosses)
    }

    pub fn unpainted(&self) -> usize {
        self.rows.iter().flatten().filter(|it| it.is_none()).count()
    }

    /// Keeps what fits, from the top left.
    pub fn resize(&mut self, size: u8) {
        self.rows.resize(size.into(), Vec::new());
        for row in &mut self.rows {
            row.resize(size.into(), None);
            (row.iter_mut()).for_each(|region| *region = region.filter(|&it| it < size));
        }
        let all = Regions::painted(&self.rows).all();
        (self.crowns, self.crosses) = (self.crowns & all, self.crosses & all);
    }
}

impl Typed for Painting {
    type Game = Crowns;
    const NOTE: &'static str = "painted";
    const ADDRESS: &'static str = super::ADDRESS;

    fn variant() -> &'static Variant {
        &VARIANT
    }

    fn from_note(text: &str) -> Option<Self> {
        let (rows, marks) = text.split_once(' ')?;
        let marked = Reading::of(&rows).with_marks(marks);
        let row = |row: &str| row.bytes().map(|it| it.checked_sub(b'A')).collect();
        let mut painting = Self::of_rows(rows.split('/').map(row).collect());
        (painting.crowns, painting.crosses) = (marked.crowns, marked.crosses);
        painting.resize(painting.rows.len().min((*SIZES.end()).into()) as u8);
        Some(painting)
    }

    fn to_note(&self) -> String {
        [self.link(), self.reading().marks()].join(" ")
    }

    fn link(&self) -> String {
        Regions::painted(&self.rows).to_string()
    }

    fn side(&self) -> u8 {
        self.rows.len() as u8
    }

    async fn check(&self, tutor: Worker) -> Verdict {
        match self.unpainted() {
            0 => check(self.reading(), tutor).await,
            count => {
                Verdict::unfinished(t!(crowns.typing.how), t!(crowns.typing.left, count = count))
            }
        }
    }
}

async fn check(reading: Reading, tutor: Worker) -> Verdict {
    let order = Order::Begun(reading.clone(), Some(Practice::HardPart));
    let dealt = match deal::<Crowns>(tutor, order).await {
        Some(Ok(dealt)) => dealt,
        Some(Err(BadPuzzle::Flaw(Flaw::NoSolution))) => {
            return Verdict::error(t!(crowns.typing.none));
        }
        Some(Err(problem)) => return Verdict::error(explain::bad_puzzle(problem)),
        None => return Verdict::failed(),
    };
    let Ok(puzzle) = dealt.puzzle.parse::<Puzzle>() else {
        return Verdict::failed();
    };
    let kind = explain::kind(crowns::engine::Kind::from_code(dealt.level));
    let crown = (reading.crowns - puzzle.solution()).iter().next();
    let cross = (reading.crosses & puzzle.solution()).iter().next();
    let name = |cell: Cell| {
        t!(
            crowns.cell.spoken,
            row = cell.row() + 1,
            column = cell.column() + 1
        )
    };
    let marks = reading.marks();
    let entered = if marks.is_empty() { "" } else { "&entered=" };
    let address = [&address_of(&reading.rows), entered, &marks].concat();
    let can_skip =
        (dealt.moves.last()).is_some_and(|it| matches!(it.parse(), Ok(Move::Hint { .. })));
    Verdict {
        text: match (crown, cross) {
            (Some(cell), _) => t!(crowns.typing.wrong_crown, cell = name(cell)),
            (_, Some(cell)) => t!(crowns.typing.wrong_cross, cell = name(cell)),
            _ if marks.is_empty() => t!(crowns.typing.one, kind = kind),
            _ => t!(crowns.typing.right, kind = kind),
        },
        is_error: crown.or(cross).is_some(),
        hard_part: can_skip.then(|| [&address, "&practice=", Practice::HardPart.name()].concat()),
        address: Ok(address),
        wrong: crown.or(cross).map(Into::into),
    }
}

/// What a text offers.
pub fn look(reader: Worker, job: Job) -> Looking {
    Box::pin(async move {
        let found =
            import::read::<Reading, _>(reader, MANIFEST.id, &job, explain::unreadable).await?;
        let typed = Painting::of(found.puzzle.clone()).unwrap_or_default();
        let scene = Some(typed.scene());
        let preview = move || view! { <style>{STYLE}</style> <div class="crowns"><Board scene=scene.clone() /></div> };
        Ok(found.with(Offer {
            address: check(found.puzzle.clone(), Worker::new(Crowns::TUTOR))
                .await
                .address,
            remark: None,
            preview: preview.into(),
            edit: Some(Callback::new(move |()| bring(typed.clone(), None, &[]))),
        }))
    })
}
