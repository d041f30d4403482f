//! What one cell looks like. Shapes are SVG paths on a tile of 24 units, and colours are CSS variables.

use minesweeper::{Tile, explain::Ink};
use web_sys::{CanvasRenderingContext2d, Path2d};

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Face {
    pub tile: Tile,
    /// What an explanation adds.
    pub ink: Option<Ink>,
    pub is_pressed: bool,
    /// Whether it is a number with nothing left to do, for a player who has those dimmed.
    pub is_dim: bool,
    /// Whether a chip that points at the cell is being touched.
    pub is_picked_out: bool,
    /// The chance of a mine in percent, and whether that is exact.
    pub odds: Option<(u8, bool)>,
}

impl Face {
    pub fn plain(tile: Tile) -> Self {
        Self {
            tile,
            ink: None,
            is_pressed: false,
            is_dim: false,
            is_picked_out: false,
            odds: None,
        }
    }

    fn is_covered(self) -> bool {
        matches!(self.tile, Tile::Covered | Tile::Question)
    }

    /// Whether it gives way to a tick.
    fn is_ticked(self) -> bool {
        self.ink == Some(Ink::Safe)
            && (self.is_covered() || matches!(self.tile, Tile::Uncleared(_)))
    }

    fn ground(self) -> &'static str {
        match self.tile {
            Tile::Detonated => "blast",
            Tile::FlaggedMine => "conclusion",
            _ if self.is_ticked() => "conclusion",
            Tile::Open(_) | Tile::Cleared(_) => "open",
            Tile::Uncleared(_) => "pressed",
            _ if self.is_pressed => "pressed",
            _ => "covered",
        }
    }
}

const TILE: &str = "M4 0h16q4 0 4 4v16q0 4-4 4H4q-4 0-4-4V4q0-4 4-4";
const RING: &str = "M4 1h16q3 0 3 3v16q0 3-3 3H4q-3 0-3-3V4q0-3 3-3";
const DASHES: &str = "M5 1h5m4 0h5M5 23h5m4 0h5M1 5v5m0 4v5M23 5v5m0 4v5";
const STRIPES: &str = "M1.5 1.5l21 21M9 1l14 14M17 1l6 6M1 9l14 14M1 17l6 6";
const CLOTH: &str = "M7.5 6c3.5-2 6 2 10 0v7.5c-4 2-6.5-2-10 0z";
const POLE: &str = "M7.5 6v12.5";
const BALL: &str = "M7 12a5 5 0 1 0 10 0a5 5 0 1 0-10 0";
const SPIKES: &str = "M12 5v14M5 12h14M7 7l10 10M17 7L7 17";
const GLINT: &str = "M10.3 10.3h.01";
const TICK: &str = "M7 12.5l3.5 3.5L17 9";
const CROSS: &str = "M4.5 4.5l15 15M19.5 4.5l-15 15";
const SMALL_CROSS: &str = "M18.5 2.5l3 3m0-3l-3 3";
const TARGET: &str = "M6.5 12a5.5 5.5 0 1 0 11 0a5.5 5.5 0 1 0-11 0M12 12h.01";

pub struct Brush<'a> {
    pub context: &'a CanvasRenderingContext2d,
    /// The colour of a CSS variable.
    pub colour: &'a dyn Fn(&str) -> String,
}

impl Brush<'_> {
    /// Strokes a path, or fills it if `width` is 0.
    fn path(&self, path: &str, colour: &str, width: f32) {
        let Ok(path) = Path2d::new_with_path_string(path) else {
            return;
        };
        let colour = (self.colour)(colour);
        if width == 0.0 {
            self.context.set_fill_style_str(&colour);
            self.context.fill_with_path_2d(&path);
        } else {
            self.context.set_stroke_style_str(&colour);
            self.context.set_line_width(width.into());
            self.context.stroke_with_path(&path);
        }
    }

    fn text(&self, text: &str, colour: &str, size: u8) {
        self.context
            .set_font(&format!("600 {size}px Outfit,system-ui,sans-serif"));
        self.context.set_fill_style_str(&(self.colour)(colour));
        let _ = self
            .context
            .fill_text(text, 12.0, 12.0 + 0.35 * f64::from(size));
    }

    fn flag(&self, colour: &str) {
        self.path(CLOTH, colour, 0.0);
        self.path(POLE, colour, 1.6);
    }

    fn mine(&self, colour: &str, ground: &str) {
        self.path(BALL, colour, 0.0);
        self.path(SPIKES, colour, 1.7);
        self.path(GLINT, ground, 2.2);
    }

    pub fn draw(&self, face: Face) {
        self.context.set_line_cap("round");
        self.context.set_text_align("center");
        self.path(TILE, face.ground(), 0.0);
        if let Some(Ink::Stripes(colour)) = face.ink {
            let is_bare = face.tile == Tile::Covered && face.odds.is_none();
            self.context
                .set_global_alpha(if is_bare { 1.0 } else { 0.4 });
            self.path(STRIPES, &format!("stripes-{colour}"), 1.5);
            self.context.set_global_alpha(1.0);
        }
        if face.is_dim {
            self.context.set_global_alpha(0.35);
        }
        self.content(face);
        self.outline(face);
        if face.is_picked_out {
            self.path(RING, "ink", 3.0);
        }
    }

    fn content(&self, face: Face) {
        let ground = face.ground();
        match (face.tile, face.ink.filter(|_| face.is_covered())) {
            _ if face.is_ticked() => self.path(TICK, "on-accent", 2.0),
            (_, Some(Ink::Mine)) => self.mine("flag", ground),
            (_, Some(Ink::IfMine)) => self.mine("on-covered", ground),
            (_, Some(Ink::IfSafe)) => self.path(TICK, "on-covered", 2.0),
            (_, Some(Ink::Target)) => self.path(TARGET, "on-covered", 2.0),
            (Tile::Covered, _) => self.odds(face.odds),
            (Tile::Question, _) => self.text("?", "on-covered", 15),
            (Tile::Flag | Tile::WrongFlag, _) => self.flag("flag"),
            (Tile::FlaggedMine, _) => self.flag("on-accent"),
            (Tile::MissedMine, _) => self.mine("on-covered", ground),
            (Tile::Detonated, _) => self.mine("on-accent", ground),
            (Tile::Open(0) | Tile::Cleared(0) | Tile::Uncleared(0), _) => {}
            (Tile::Open(n) | Tile::Cleared(n) | Tile::Uncleared(n), _) => {
                self.text(&n.to_string(), &format!("n{n}"), 15);
            }
        }
        match face.tile {
            Tile::WrongFlag => self.path(CROSS, "on-covered", 1.8),
            Tile::Cleared(_) => self.path(SMALL_CROSS, "muted", 0.8),
            _ => {}
        }
    }

    fn outline(&self, face: Face) {
        let is_flag = matches!(face.tile, Tile::Flag | Tile::WrongFlag);
        match face.ink {
            Some(Ink::Ring(colour)) => self.path(RING, &format!("ring-{colour}"), 2.0),
            Some(Ink::Target) => self.path(RING, "evidence", 2.0),
            Some(Ink::Mine) if face.is_covered() => self.path(RING, "flag", 2.0),
            Some(Ink::IfMine | Ink::IfSafe) => self.path(DASHES, "on-covered", 1.2),
            Some(Ink::Safe) if is_flag => self.path(RING, "conclusion", 2.0),
            _ => {}
        }
        if is_flag && matches!(face.ink, Some(Ink::Safe | Ink::IfSafe)) {
            self.path(TICK, "on-covered", 2.4);
        }
    }

    fn odds(&self, odds: Option<(u8, bool)>) {
        let Some((percent, exact)) = odds else {
            return;
        };
        let (tint, strength) = match percent {
            0 => ("conclusion", 0.35),
            _ => ("blast", f64::from(percent) / 220.0),
        };
        self.context.set_global_alpha(strength);
        self.path(TILE, tint, 0.0);
        self.context.set_global_alpha(1.0);
        let sign = if exact || percent % 100 == 0 { "" } else { "~" };
        self.text(&format!("{sign}{percent}"), "on-covered", 10);
    }
}
