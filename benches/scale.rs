//! How time and memory grow with awkward inputs. `cargo bench --bench scale` runs the program on each, and on a tenth.

mod inputs;

use std::fs::{self, File};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

use inputs::{error, journal, word};
use wait4::Wait4;

/// Writes so many tenths of an input.
type Shape = fn(&Path, usize);

const SHAPES: [(&str, Shape); 10] = [
    ("500 MB of journal", |path, tenths| save(path, &inputs::ordinary(tenths * 50_000_000))),
    ("a million pods that each fail once", |path, tenths| save(path, &journal(tenths * 26_500_000, error))),
    ("200 MB of errors that never repeat", |path, tenths| {
        let line = |line| format!("E0301 10:00:00.000000 7 a.go:1] {} broke", word(line));
        save(path, &journal(tenths * 20_000_000, line));
    }),
    ("500 MB of journald JSON", |path, tenths| save(path, &inputs::journal_json(tenths * 50_000_000))),
    ("a 500 MB pod list in JSON", |path, tenths| save(path, &inputs::pod_list(tenths * 50_000_000))),
    ("a 500 MB pod list in YAML", |path, tenths| save(path, &inputs::pod_list_yaml(tenths * 50_000_000))),
    ("a binary journal of a million entries", |path, tenths| save_binary_journal(path, tenths as u64 * 100_000)),
    ("100,000 small files, 1% with an error", |path, tenths| save_small_files(path, tenths * 10_000, 100)),
    ("100,000 small files, each with an error", |path, tenths| save_small_files(path, tenths * 10_000, 1)),
    ("1,000 nodes", |path, tenths| {
        let text = String::from_utf8_lossy(&inputs::ordinary(300_000)).into_owned();
        for node in (0..tenths * 100).map(|node| format!("worker-{node}")) {
            save(&path.join(&node).join("journal.log"), text.replace("worker-1", &node).as_bytes());
        }
    }),
];

fn main() {
    if let [_, shape, tenths, path] = &std::env::args().collect::<Vec<_>>()[..]
        && let (Ok(shape), Ok(tenths)) = (shape.parse::<usize>(), tenths.parse())
    {
        return SHAPES[shape].1(Path::new(path), tenths);
    }
    println!("{:40}{:>9}{:>18}{:>10}", "", "seconds", "against a tenth", "peak MiB");
    for (shape, (name, _)) in SHAPES.iter().enumerate() {
        let [(tenth, _), (whole, peak)] = [1, 10].map(|tenths| measure(shape, tenths));
        println!("{name:40}{whole:9.2}{:17.1}x{:10}", whole / tenth, peak >> 20);
    }
}

/// The least seconds of two runs, and that run's peak bytes. A file goes to stdin, so that no mapped page counts.
fn measure(shape: usize, tenths: usize) -> (f64, u64) {
    let folder = tempfile::tempdir().expect("a temporary folder");
    let path = folder.path().join("input");
    // A child's peak starts at its parent's, so another process writes the input.
    let mut writer = Command::new(std::env::current_exe().expect("this program"));
    assert!(
        writer
            .args([shape, tenths].map(|number| number.to_string()))
            .arg(&path)
            .status()
            .is_ok_and(|status| status.success())
    );
    let run = || {
        let mut command = Command::new(env!("CARGO_BIN_EXE_whydown"));
        command.args(["analyze", "--format", "json"]).stdout(Stdio::null());
        match path.is_file() {
            true => command.arg("-").stdin(File::open(&path).expect("the input")),
            false => command.arg(&path),
        };
        let start = Instant::now();
        let ended = command.spawn().and_then(|mut child| child.wait4()).expect("whydown runs");
        assert!(ended.status.success());
        (start.elapsed().as_secs_f64(), ended.rusage.maxrss)
    };
    std::cmp::min_by(run(), run(), |a, b| a.0.total_cmp(&b.0))
}

fn save_small_files(folder: &Path, files: usize, one_in: usize) {
    let (failing, quiet) = (inputs::ordinary(2000), journal(2000, inputs::routine));
    for file in 0..files {
        save(&folder.join(format!("{}/{file}.log", file / 500)), if file % one_in == 0 { &failing } else { &quiet });
    }
}

/// systemd's own writer makes it, from the export format.
fn save_binary_journal(path: &Path, entries: u64) {
    let entry = |number: u64| {
        let (time, message) = (1_740_823_200_000_000 + number * 50_000, inputs::routine(number));
        format!(
            "__REALTIME_TIMESTAMP={time}\n__MONOTONIC_TIMESTAMP={}\n_BOOT_ID={:032x}\n_HOSTNAME=worker-1\n\
             SYSLOG_IDENTIFIER=kubelet\nMESSAGE={message}\n\n",
            number + 1,
            1
        )
    };
    let export = path.with_extension("export");
    save(&export, (0..entries).map(entry).collect::<String>().as_bytes());
    let mut writer = Command::new("/lib/systemd/systemd-journal-remote");
    writer.arg("-o").arg(path.join("system.journal")).arg(&export).stderr(Stdio::null());
    let status = fs::create_dir(path).and_then(|()| writer.status());
    assert!(status.expect("the package systemd-journal-remote").success());
}

fn save(path: &Path, bytes: &[u8]) {
    path.parent().map_or(Ok(()), fs::create_dir_all).and_then(|()| fs::write(path, bytes)).expect("room for the input");
}
