//! `review --by-player`: the table of a class, and its folder of sheets.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::thread;

use super::new_file;
use crate::cli::console::Console;
use crate::coach::GameReview;
use crate::coach::class::{Class, Progress, Pupil};
use crate::practice::worksheet::{self, Keyed};
use crate::render::paper::{self, Imprint, Sheets};
use crate::render::{plain, review_text};
use crate::scan::{CsvTable, Scan};
use crate::words::class as words;

const COLUMNS: [&str; 9] =
    ["player", "games", "moves", "mistakes", "per_100", "earlier", "later", "few_games", "practise"];

pub(super) fn write_text(rows: &[Progress], console: &mut Console) -> io::Result<()> {
    let (table, legend) = (review_text::table(&words::table(rows)), words::legend(rows));
    write!(console, "\n{table}\n{}", plain::paragraph(&legend, console.style))
}

pub(super) fn write_csv(rows: &[Progress], console: &mut Console) -> io::Result<()> {
    let (mut table, mut csv) = (CsvTable::default(), Vec::new());
    table.write_values(&COLUMNS.map(Into::into), &mut csv);
    for row in rows.iter().map(|row| serde_json::json!(row)) {
        table.write_values(&COLUMNS.map(|name| row[name].clone()), &mut csv);
    }
    console.write_all(&csv)
}

/// Returns the index. Files are numbered, so that no name can choose a path. `limit` is on each worksheet.
pub(super) fn write_folder(
    class: &Class,
    folder: &Path,
    scan: &Scan,
    limit: Option<u64>,
    imprint: Imprint,
) -> io::Result<PathBuf> {
    let save = |stem: &str, write: &dyn Fn(&mut Vec<u8>) -> io::Result<()>| {
        let mut page = Vec::new();
        write(&mut page).and_then(|()| new_file::save(folder, stem, "html", &page))
    };
    let name_of = |path: PathBuf| path.file_name().unwrap_or_default().to_string_lossy().into_owned();
    let write_sheets = |&(pupil, number): &(&Pupil, usize)| {
        let (imprint, exercises) = (Imprint { player: Some(&pupil.name), ..imprint }, exercises_of(pupil, scan, limit));
        let reviews: Vec<_> = pupil.reviews.iter().map(GameReview::without_folder).collect();
        let review = |out: &mut _| paper::write_review(&reviews.iter().collect(), &reviews, None, imprint, out);
        let worksheet = |out: &mut _| paper::write_worksheet(&exercises, imprint, out);
        let worksheet = (!exercises.is_empty()).then(|| save(&format!("{number:02}-worksheet"), &worksheet));
        let review = save(&format!("{number:02}-review"), &review)?;
        Ok(Sheets { review: name_of(review), worksheet: worksheet.transpose()?.map(name_of) })
    };
    let pupils: Vec<_> = class.pupils().zip(1..).collect();
    let sheets = thread::scope(|scope| {
        let shares = pupils.chunks(pupils.len().div_ceil(scan.thread_count()).max(1));
        let start = |share| {
            thread::Builder::new().spawn_scoped(scope, move || Vec::from_iter(<[_]>::iter(share).map(write_sheets)))
        };
        let threads = shares.map(start).collect::<io::Result<Vec<_>>>()?;
        let sheets =
            threads.into_iter().flat_map(|it| it.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
        sheets.collect::<io::Result<Vec<_>>>()
    })?;
    let rows: Vec<_> = class.pupils().map(Pupil::progress).collect();
    save("index", &|out| paper::write_index(&rows, &sheets, imprint, out))
}

fn exercises_of(pupil: &Pupil, scan: &Scan, limit: Option<u64>) -> Vec<Keyed> {
    let games = pupil.reviews.iter().map(|review| review.exercises().collect()).collect();
    worksheet::for_pupil(games, &pupil.summary, limit, &scan.search)
}
