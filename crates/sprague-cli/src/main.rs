//! The `sprague` command.

fn main() -> std::process::ExitCode {
    sprague_cli::run(std::env::args_os()).into()
}
