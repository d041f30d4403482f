use crate::Failure;

#[derive(clap::Subcommand)]
pub enum Command {}

pub fn run(command: Command, _out: &mut impl std::io::Write) -> Result<(), Failure> {
    match command {}
}
