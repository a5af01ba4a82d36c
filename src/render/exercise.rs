//! An exercise and its response as JSON.

use serde::{Serialize, Serializer};

use crate::analysis::NamedMove;
use crate::practice::record::Record;
use crate::practice::{Exercise, Grade, Response};

impl Serialize for Exercise {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct WithTask {
            #[serde(flatten)]
            record: Record,
            task: String,
        }
        WithTask { record: Record::of(self), task: self.task() }.serialize(serializer)
    }
}

impl Serialize for Response {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Object {
            grade: Grade,
            reply: Option<NamedMove>,
            text: String,
            finished: bool,
        }
        let finished = self.conclusion.is_some();
        Object { grade: self.grade, reply: self.reply, text: self.text(), finished }.serialize(serializer)
    }
}
