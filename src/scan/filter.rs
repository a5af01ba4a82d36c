//! Which positions a scan keeps.

use crate::analysis::{Study, Tag};
use crate::board::{ByColor, Color};

#[derive(Default)]
pub(crate) struct Filter {
    /// A position must match some word of each group.
    pub only: Vec<Vec<Tag>>,
    pub not: Vec<Tag>,
    pub player: Option<String>,
    pub ply: Option<u32>,
}

impl Filter {
    /// `played_by` says which sides `--player` has in this record.
    #[inline(always)]
    pub(super) fn keeps(&self, study: &Study, played_by: ByColor<bool>) -> bool {
        let last_move = study.last_move();
        self.ply.is_none_or(|ply| ply == last_move.map_or(0, |last| last.ply))
            && (self.player.is_none() || last_move.is_some_and(|last| played_by[last.mover()]))
            && self.only.iter().all(|group| group.iter().any(|&tag| study.has(tag)))
            && !self.not.iter().any(|&tag| study.has(tag))
    }

    pub(super) fn wants(&self, tag: Tag) -> bool {
        self.only.iter().any(|group| group.contains(&tag))
    }

    /// The sides whose name is `--player`, in any case; failing that, those whose name has all its words.
    pub(super) fn sides_played(&self, name_of: impl Fn(Color) -> String) -> ByColor<bool> {
        let mut sides = ByColor::default();
        let Some(wanted) = self.player.as_deref().map(words) else { return sides };
        let names = Color::BOTH.map(|color| (color, words(&name_of(color))));
        let has_exact = names.iter().any(|(_, name)| *name == wanted);
        for (color, name) in names {
            sides[color] = if has_exact { name == wanted } else { wanted.iter().all(|word| name.contains(word)) };
        }
        sides
    }
}

fn words(name: &str) -> Vec<String> {
    name.split([' ', ',']).filter(|word| !word.is_empty()).map(str::to_lowercase).collect()
}
