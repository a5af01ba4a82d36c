//! The man page, from the definition of the command line.

use std::io::{self, Write};

use clap::CommandFactory;
use clap_mangen::Man;

use super::Args;

/// One page, with a section for each command in place of a page of its own.
pub(crate) fn write(out: &mut impl Write) -> io::Result<()> {
    let mut program = Args::command().disable_help_subcommand(true);
    program.build();
    let page = Man::new(program.clone());
    let mut roff = Vec::new();
    page.render_title(&mut roff)?;
    page.render_name_section(&mut roff)?;
    page.render_synopsis_section(&mut roff)?;
    page.render_description_section(&mut roff)?;
    page.render_options_section(&mut roff)?;
    roff.extend(retitled("EXTRA", "EXAMPLES", |out| page.render_extra_section(out))?.bytes());
    for command in program.get_subcommands() {
        let (page, title) = (Man::new(command.clone()), format!("\"ENPRISE {}\"", command.get_name().to_uppercase()));
        roff.extend(retitled("DESCRIPTION", &title, |out| page.render_description_section(out))?.bytes());
        roff.extend(retitled("SYNOPSIS", "", |out| page.render_synopsis_section(out))?.bytes());
        roff.extend(retitled("OPTIONS", "", |out| page.render_options_section(out))?.bytes());
        if command.get_after_help().is_some() {
            roff.extend(retitled("EXTRA", "", |out| page.render_extra_section(out))?.bytes());
        }
    }
    out.write_all(&roff)
}

/// A section under another title, or under none as one more paragraph.
fn retitled(old: &str, new: &str, render: impl Fn(&mut dyn Write) -> io::Result<()>) -> io::Result<String> {
    let mut section = Vec::new();
    render(&mut section)?;
    let title = if new.is_empty() { ".PP".to_owned() } else { format!(".SH {new}") };
    let text = String::from_utf8_lossy(&section).replace(&format!(".SH {old}"), &title);
    // Examples keep their line breaks.
    Ok(if old == "EXTRA" { text.replacen(&title, &format!("{title}\n.nf"), 1) + ".fi\n" } else { text })
}
