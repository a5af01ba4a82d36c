//! The last step of `build`: writes the files that the server would serve, with the core in the server's place.

use std::error::Error;
use std::path::{Path, PathBuf};
use std::{env, fs};

use enprise::page;
use wasm_bindgen_cli_support::Bindgen;

const SCRIPTS: [(&str, &str); 2] =
    [("transport.js", include_str!("transport.js")), ("worker.js", include_str!("worker.js"))];

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<PathBuf> = env::args_os().skip(1).map(PathBuf::from).collect();
    let [module, folder] = &arguments[..] else { return Err("usage: write-folder MODULE.wasm DIR".into()) };
    write_page(folder)?;
    let mut bindgen = Bindgen::new();
    bindgen.input_path(module).out_name("enprise").web(true)?.remove_name_section(true).typescript(false);
    Ok(bindgen.generate(folder.join("page"))?)
}

fn write_page(folder: &Path) -> Result<(), Box<dyn Error>> {
    fs::create_dir_all(folder.join("page"))?;
    for path in serde_json::from_str::<Vec<String>>(&page::answer("/page/files", "").body)? {
        fs::write(folder.join(path.trim_start_matches('/')), page::answer(&path, "").body)?;
    }
    for (name, script) in SCRIPTS {
        fs::write(folder.join("page").join(name), script)?;
    }
    Ok(())
}
