//! Reading a board from a game ID, a link or another program's file.

use intake::Job;
use leptos::prelude::*;
use minesweeper::{Board, FormatError, IdError, RowError};

use super::{
    manifest::{MANIFEST, VARIANT},
    names::why_not_an_id,
};
use crate::{
    platform::{text::t, worker::Worker},
    ui::import::{self, Looking, Offer},
};

pub fn board_address(board: &Board) -> String {
    format!("{}{board}", VARIANT.link)
}

/// What a text or a file offers.
pub fn look(reader: Worker, job: Job) -> Looking {
    Box::pin(async move {
        let found =
            import::read::<(Board, bool), _>(reader, MANIFEST.id, &job, why_not_a_board).await?;
        let (board, is_by_flags) = &found.puzzle;
        Ok(found.with(Offer {
            address: Ok(board_address(board)),
            remark: is_by_flags.then(|| t!(minesweeper.import.by_flags)),
            preview: ViewFn::default(),
            edit: None,
        }))
    })
}

fn why_not_a_board(error: FormatError, line: u32) -> String {
    let cause = match error {
        FormatError::Id(IdError::Form) | FormatError::Empty => t!(minesweeper.import.unknown),
        FormatError::Id(error) => why_not_an_id(error),
        FormatError::Row(RowError::Ragged { expected, found }) => {
            t!(
                minesweeper.import.ragged,
                expected = expected,
                found = found
            )
        }
        FormatError::Row(RowError::Size { max }) => t!(minesweeper.id.size, max = max),
        FormatError::Row(RowError::Character(character)) | FormatError::NotACell(character) => {
            t!(
                minesweeper.import.not_a_cell,
                character = character.to_string()
            )
        }
        FormatError::NotMinesSave => t!(minesweeper.import.not_mines),
        FormatError::MbfLength { expected, found } => {
            t!(
                minesweeper.import.mbf_length,
                expected = expected,
                found = found
            )
        }
        FormatError::MineOutside(cell) => {
            t!(minesweeper.import.outside, x = cell.col, y = cell.row)
        }
        FormatError::MineTwice(cell) => t!(minesweeper.import.twice, x = cell.col, y = cell.row),
        FormatError::OnlyAPosition | FormatError::NoMineCount => t!(minesweeper.import.position),
        FormatError::Unreadable(cause) => import::unreadable(cause),
        FormatError::BinaryReplay => t!(minesweeper.import.binary_replay),
        FormatError::WrongNumber => t!(minesweeper.import.wrong_number),
        FormatError::Header => t!(minesweeper.import.header),
        FormatError::NoSafeCell => t!(minesweeper.import.no_safe_cell),
        FormatError::SecondBoard => t!(minesweeper.import.second_board),
    };
    match line {
        1 => cause,
        _ => t!(import.line, line = line, text = cause),
    }
}
