//! Runs programs, for their output, their time or their memory.

use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

pub struct Job {
    program: PathBuf,
    arguments: Vec<String>,
}

impl Job {
    pub fn new<'a>(program: impl Into<PathBuf>, arguments: impl IntoIterator<Item = &'a str>) -> Job {
        Job { program: program.into(), arguments: arguments.into_iter().map(str::to_owned).collect() }
    }

    fn command(&self) -> Command {
        let mut command = Command::new(&self.program);
        // Cargo adds folders of its own, in which every program would look for its libraries.
        command.args(&self.arguments).env_remove("LD_LIBRARY_PATH").stdin(Stdio::null());
        command
    }

    pub fn output(&self) -> String {
        let output = self.command().output().unwrap();
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        String::from_utf8(output.stdout).unwrap()
    }

    fn run(&self) {
        assert!(self.command().stdout(Stdio::null()).status().unwrap().success());
    }
}

pub fn median_times<const N: usize>(jobs: &[Job; N], rounds: usize) -> [f64; N] {
    let tasks = jobs.each_ref().map(|job| || job.run());
    median_of(rounds, tasks.each_ref().map(|task| task as &dyn Fn()))
}

/// In seconds. The tasks take turns, so that a busy moment of the machine hits them alike.
pub fn median_of<const N: usize>(rounds: usize, tasks: [&dyn Fn(); N]) -> [f64; N] {
    let seconds = |task: &dyn Fn()| {
        let start = Instant::now();
        task();
        start.elapsed().as_secs_f64()
    };
    let rounds: Vec<[f64; N]> = (0..rounds).map(|_| tasks.map(seconds)).collect();
    std::array::from_fn(|job| {
        let mut times: Vec<f64> = rounds.iter().map(|round| round[job]).collect();
        times.sort_by(f64::total_cmp);
        times[times.len() / 2]
    })
}

/// The last high-water mark that Linux shows before the process ends.
pub fn peak_memory(job: &Job) -> String {
    let mut child = job.command().stdout(Stdio::null()).spawn().unwrap();
    let mut peak = None;
    while child.try_wait().unwrap().is_none() {
        let status = std::fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap_or_default();
        let kibibytes = status.lines().find_map(|line| line.strip_prefix("VmHWM:")?.split_whitespace().next());
        peak = kibibytes.and_then(|number| number.parse::<f64>().ok()).or(peak);
        std::thread::sleep(Duration::from_millis(1));
    }
    peak.map_or("memory unknown".to_owned(), |kibibytes| format!("{:.1} MiB", kibibytes / 1024.0))
}
