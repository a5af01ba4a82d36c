//! The `enprise` program.

fn main() -> std::process::ExitCode {
    enprise::__main()
}
