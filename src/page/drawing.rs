//! A position's marks, as the page lays them on its board and as a file to download.

use serde::Serialize;

use crate::analysis::Study;
use crate::explain::marks::Mark;
use crate::render::svg;

#[derive(Serialize)]
pub(super) struct Drawing {
    /// What goes under the pieces, and what goes over them.
    layers: [String; 2],
    /// The picture and the meaning of each kind of mark that there is.
    key: Vec<(String, &'static str)>,
    file: String,
}

impl Drawing {
    pub fn new(study: &Study, marks: Vec<Mark>, flip: bool) -> Drawing {
        Drawing {
            layers: svg::layers(&marks, study.position().size(), flip),
            key: svg::key(&marks),
            file: svg::marked(study, &marks, flip),
        }
    }
}
