//! Fuzzes the parser that `PARSER` names, starting from its seeds in `corpus/PARSER`.
#![no_main]

use std::sync::LazyLock;

static CHECK: LazyLock<fn(&[u8])> = LazyLock::new(|| {
    let wanted = std::env::var("PARSER").expect("PARSER names a parser");
    let (name, check, seeds) =
        enprise::fuzz::TARGETS.into_iter().find(|(name, ..)| *name == wanted).expect("no such parser");
    for (index, seed) in seeds.iter().enumerate() {
        std::fs::write(format!("corpus/{name}/seed-{index}"), seed).expect("the corpus folder exists");
    }
    check
});

libfuzzer_sys::fuzz_target!(init: { LazyLock::force(&CHECK); }, |bytes: &[u8]| CHECK(bytes));
