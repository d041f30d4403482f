use std::{io, process::ExitCode};

/// Why a command stopped.
#[derive(Debug, thiserror::Error)]
pub enum Failure {
    #[error("{0}")]
    BadInput(String),
    #[error("{0}")]
    CannotGenerate(String),
    #[error("cannot write: {0}")]
    Output(#[from] io::Error),
}

impl Failure {
    /// Bad input on a line, counted from 1.
    pub fn on_line(line: usize, cause: impl std::fmt::Display) -> Self {
        Self::BadInput(format!("line {line}: {cause}"))
    }

    pub fn report(self) -> ExitCode {
        let code = match &self {
            // The reader has had enough, as `head` does.
            Self::Output(error) if error.kind() == io::ErrorKind::BrokenPipe => {
                return ExitCode::SUCCESS;
            }
            Self::BadInput(_) => 2,
            Self::CannotGenerate(_) | Self::Output(_) => 1,
        };
        eprintln!("deduce: {self}");
        ExitCode::from(code)
    }
}
