//! What a scan has to say about a stretch of its input.

/// Something other than text for stdout.
pub(crate) enum Item {
    /// `file:line: cause`.
    Rejected(String),
    /// A file that could not be read, or not to its end.
    Failed(String),
    Note(String),
    /// The CSV header that the rows after it stand under.
    Header(Vec<u8>),
    Diagram {
        name: String,
        svg: Vec<u8>,
    },
}

#[derive(Default)]
pub(crate) struct Batch {
    pub(super) text: Vec<u8>,
    /// Each with the length of the text before it.
    items: Vec<(usize, Item)>,
    item_bytes: usize,
    pub matches: u64,
    /// Whether any game had the `--player` in it.
    pub has_player: bool,
}

impl Batch {
    pub(super) fn push(&mut self, item: Item) {
        self.item_bytes += size_of::<(usize, Item)>()
            + match &item {
                Item::Rejected(text) | Item::Failed(text) | Item::Note(text) => text.capacity(),
                Item::Header(bytes) | Item::Diagram { svg: bytes, .. } => bytes.capacity(),
            };
        self.items.push((self.text.len(), item));
    }

    /// Roughly the memory that it holds.
    pub(super) fn weight(&self) -> usize {
        self.text.len() + self.item_bytes
    }

    pub(super) fn clear(&mut self) {
        self.text.clear();
        *self = Batch { text: std::mem::take(&mut self.text), ..Batch::default() };
    }

    /// Each stretch of text with the item that follows it, in order.
    pub fn parts(&self) -> impl Iterator<Item = (&[u8], Option<&Item>)> {
        let ends = self.items.iter().map(|(end, item)| (*end, Some(item))).chain([(self.text.len(), None)]);
        ends.scan(0, |start, (end, item)| Some((&self.text[std::mem::replace(start, end)..end], item)))
    }
}
