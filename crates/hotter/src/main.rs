//! The `hotter` command.

fn main() -> std::process::ExitCode {
    hotter::run(std::env::args_os()).into()
}
