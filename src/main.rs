#[global_allocator]
static ALLOCATOR: satrap::Allocator = satrap::Allocator;

fn main() -> std::process::ExitCode {
    satrap::run(std::env::args_os())
}
