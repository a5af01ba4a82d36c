//! The class `Position`.

use std::hash::{DefaultHasher, Hash, Hasher};

use enprise::{Color, Entered, Report, Size, Status};
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::types::{PyString, PyTuple};

use crate::errors::{rejected, wrong_type};
use crate::legal_move::Move;
use crate::options::Keyword;
use crate::source::text_of;

/// A board of up to 26x26 with a side to move. It never changes, and is equal to any other with the same FEN.
///
/// It is read from piece lines, a FEN, a grid, a python-chess `Board` or another `Position`. `size`, such as
/// `"10x8"` or `(10, 8)`, is needed where the text cannot tell it. `turn` is `"white"` or `"black"`.
#[pyclass(frozen, module = "enprise")]
pub struct Position {
    entered: Entered,
    recipe: Recipe,
}

/// How to make a position again. Its FEN would lose the last move, the `id` and the problems of the input.
struct Recipe {
    text: Py<PyString>,
    size: Option<Size>,
    turn: Option<Color>,
    moves: Vec<enprise::Move>,
}

impl Position {
    pub fn entered(&self) -> &Entered {
        &self.entered
    }

    /// Its FEN, and the size with which to read that.
    pub fn as_text(&self, size: Option<Size>) -> (String, Option<Size>) {
        (self.fen(), size.or(Some(self.core().board().size())))
    }

    fn core(&self) -> &enprise::Position {
        self.entered.position()
    }

    #[inline]
    fn read(text: Bound<PyString>, size: Option<Size>, turn: Option<Color>) -> PyResult<Position> {
        let entered = Entered::parse_with(&text.to_string_lossy(), size, turn).map_err(rejected)?;
        Ok(Position { entered, recipe: Recipe { text: text.unbind(), size, turn, moves: Vec::new() } })
    }

    fn copy(&self, py: Python) -> Position {
        let Recipe { ref text, size, turn, ref moves } = self.recipe;
        let recipe = Recipe { text: text.clone_ref(py), size, turn, moves: moves.clone() };
        Position { entered: self.entered.clone(), recipe }
    }

    fn after(mut self, text: &str) -> PyResult<Position> {
        let play = self.core().parse_move(text).map_err(rejected)?;
        self.entered.play(play).map_err(rejected)?;
        self.recipe.moves.push(play);
        Ok(self)
    }
}

#[pymethods]
impl Position {
    #[new]
    #[pyo3(signature = (position, *, size=None, turn=None))]
    fn new(position: &Bound<PyAny>, size: Option<Bound<PyAny>>, turn: Option<Bound<PyAny>>) -> PyResult<Position> {
        let size = size.map(|size| Keyword::new("size", size).size()).transpose()?;
        let turn = turn.map(|turn| Keyword::new("turn", turn).parsed()).transpose()?;
        let other = (!position.is_exact_instance_of::<PyString>()).then(|| position.cast::<Position>().ok()).flatten();
        match other.map(Bound::get) {
            None => Position::read(text_of(position, "position")?, size, turn),
            Some(other) if size.is_none() && turn.is_none() => Ok(other.copy(position.py())),
            Some(other) => {
                let (fen, size) = other.as_text(size);
                Position::read(PyString::new(position.py(), &fen), size, turn)
            }
        }
    }

    /// Six fields, with X-FEN castling, and an en passant square only if that capture is legal.
    #[getter]
    fn fen(&self) -> String {
        self.core().to_string()
    }

    /// `"white"` or `"black"`.
    #[getter]
    fn turn(&self) -> String {
        self.core().turn().to_string()
    }

    /// `"safe"`, `"check"`, `"checkmate"`, `"stalemate"`, or `"illegal"` if the side not to move is in check.
    #[getter]
    fn status<'py>(&self, py: Python<'py>) -> Bound<'py, PyString> {
        match self.core().status() {
            // Nearly all positions are, and making the string would cost as much as finding that out.
            Status::Safe => intern!(py, "safe").clone(),
            status => PyString::new(py, &status.to_string()),
        }
    }

    /// The squares of all pieces that attack a king.
    #[getter]
    fn checkers(&self) -> Vec<String> {
        self.core().checkers().iter().map(ToString::to_string).collect()
    }

    /// The board's width and height.
    #[getter]
    fn size(&self) -> (u16, u16) {
        let size = self.core().board().size();
        (size.width(), size.height())
    }

    /// The moves that the side to move may play.
    fn legal_moves(&self) -> Vec<Move> {
        let named = |play| Some(Move { san: self.core().san(play)?, uci: play.to_string() });
        self.core().legal_moves().into_iter().filter_map(named).collect()
    }

    /// The position after a legal move: SAN, UCI, a `Move`, or a python-chess `Move`.
    #[pyo3(signature = (r#move, /))]
    fn play(&self, r#move: &Bound<PyAny>) -> PyResult<Position> {
        self.copy(r#move.py()).after(&move_text(r#move, "move")?)
    }

    /// The diagram as an SVG document. `flip` shows Black's side, and `no_marks` leaves the answers off.
    #[pyo3(signature = (*, flip=false, no_marks=false))]
    fn svg(&self, py: Python, flip: bool, no_marks: bool) -> String {
        py.detach(|| {
            let report = Report::of_entered(&self.entered);
            let report = if flip { report.flipped() } else { report };
            if no_marks { report.without_marks() } else { report }.svg()
        })
    }

    fn _repr_svg_(&self, py: Python) -> String {
        self.svg(py, false, false)
    }

    fn __str__(&self) -> String {
        self.fen()
    }

    fn __repr__(&self) -> String {
        let size = self.core().board().size();
        let keyword = if size == Size::STANDARD { String::new() } else { format!(", size='{size}'") };
        format!("Position('{}'{keyword})", self.core())
    }

    fn __eq__(&self, other: &Position) -> bool {
        self.core() == other.core()
    }

    fn __hash__(&self) -> u64 {
        let mut hasher = DefaultHasher::new();
        self.core().hash(&mut hasher);
        hasher.finish()
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        let Recipe { text, size, turn, moves } = &self.recipe;
        let (size, turn) = (size.map(|size| size.to_string()), turn.map(|turn| turn.to_string()));
        let moves: Vec<String> = moves.iter().map(ToString::to_string).collect();
        let restore = py.get_type::<Position>().getattr("_restore")?;
        (restore, (text.bind(py).to_string_lossy(), size, turn, moves)).into_pyobject(py)
    }

    /// Pickles name this method, so it must keep its name and its arguments.
    #[classmethod]
    fn _restore(
        _class: &Bound<pyo3::types::PyType>,
        text: &Bound<PyAny>,
        size: Option<Bound<PyAny>>,
        turn: Option<Bound<PyAny>>,
        moves: Vec<String>,
    ) -> PyResult<Position> {
        moves.iter().try_fold(Position::new(text, size, turn)?, |position, play| position.after(play))
    }
}

/// Of a str, a `Move`, or a python-chess `Move`. `name` is the parameter's.
pub fn move_text(value: &Bound<PyAny>, name: &str) -> PyResult<String> {
    let text = match value.is_instance_of::<PyString>() {
        true => Some(value.clone()),
        false => value.getattr_opt(intern!(value.py(), "uci"))?,
    };
    let text = text.map(|text| if text.is_callable() { text.call0() } else { Ok(text) }).transpose()?;
    let text = text.and_then(|text| text.cast_into::<PyString>().ok());
    Ok(text.ok_or_else(|| wrong_type(name, "a str or a Move", value))?.to_string_lossy().into_owned())
}
