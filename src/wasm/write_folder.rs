//! The last step of `build`: writes the files that the server would serve, with the core in the server's place.
//!
//! All that `index.html` loads lies in a folder that is named for its contents, so no cache can mix two builds.

use std::collections::BTreeMap;
use std::error::Error;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::path::{Path, PathBuf};
use std::{env, fs};

use enprise::page;
use serde_json::json;
use wasm_bindgen_cli_support::Bindgen;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const OWN_FILES: [(&str, &[u8]); 3] = [
    ("model/transport.js", include_bytes!("transport.js")),
    ("worker.js", include_bytes!("worker.js")),
    ("icon.png", include_bytes!("icon.png")),
];
const FOR_A_HOME_SCREEN: &str = r#"  <link rel="manifest" href="manifest.json">
    <link rel="apple-touch-icon" href="page/icon.png">
  </head>"#;

fn main() -> Result<()> {
    let arguments: Vec<PathBuf> = env::args_os().skip(1).map(PathBuf::from).collect();
    let [module, site] = &arguments[..] else { return Err("usage: write-folder MODULE.wasm DIR".into()) };
    let (index, files) = (page::answer("/", "").body.replace("</head>", FOR_A_HOME_SCREEN), files(module)?);
    let folder = format!("page/{:016x}/", BuildHasherDefault::<DefaultHasher>::new().hash_one((&index, &files)));
    let relocated = |text: &str| text.replace("\"page/", &format!("\"{folder}"));

    let paths: Vec<String> = files.keys().map(|name| format!("{folder}{name}")).collect();
    for (path, content) in paths.iter().zip(files.values()) {
        write(&site.join(path), content)?;
    }
    let build = json!({ "folder": folder, "index": relocated(&index), "files": paths });
    let service_worker = format!("const BUILD = {build};\n\n{}", include_str!("service-worker.js"));
    write(&site.join("manifest.json"), relocated(include_str!("manifest.json")))?;
    write(&site.join("service-worker.js"), service_worker)?;
    // Last, so that a site which is being served never names a file that it lacks.
    write(&site.join("index.html"), relocated(&index))
}

/// By their paths within the build's folder.
fn files(module: &Path) -> Result<BTreeMap<String, Vec<u8>>> {
    let mut files = BTreeMap::new();
    for path in serde_json::from_str::<Vec<String>>(&page::answer("/page/files", "").body)? {
        let name = path.strip_prefix("/page/").ok_or("a file lies outside the page's folder")?;
        files.insert(name.to_owned(), page::answer(&path, "").body.into());
    }
    files.extend(OWN_FILES.map(|(name, content)| (name.to_owned(), content.to_vec())));

    let mut bindgen = Bindgen::new();
    bindgen.input_path(module).out_name("enprise").web(true)?.remove_name_section(true).typescript(false);
    let mut core = bindgen.generate_output()?;
    files.insert("enprise.js".to_owned(), core.js().into());
    files.insert("enprise_bg.wasm".to_owned(), core.wasm_mut().emit_wasm());
    Ok(files)
}

fn write(path: &Path, content: impl AsRef<[u8]>) -> Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    Ok(fs::write(path, content)?)
}
