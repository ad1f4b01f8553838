//! Parses one directive: `{{#name argument option=value -- --flag}}`.

use anyhow::{Context, Result, bail, ensure};
use std::collections::BTreeMap;

/// A directive's handler takes the parts that it uses. Any part that remains is an error.
pub struct Directive {
    pub name: String,
    arguments: Vec<String>,
    options: BTreeMap<String, String>,
    flags: Vec<String>,
}

impl Directive {
    pub const PREFIX: &str = "{{#";

    pub fn parse(line: &str) -> Result<Directive> {
        let body = line.trim_end().strip_prefix(Directive::PREFIX);
        let body = body.and_then(|rest| rest.strip_suffix("}}"));
        let body = body.context("a directive has one line to itself, and ends in `}}`")?;
        let tokens = shlex::split(body).context("a quotation mark is not closed")?;
        let mut tokens = tokens.into_iter();
        let name = tokens.next().context("this directive has no name")?;
        let (mut arguments, mut options) = (Vec::new(), BTreeMap::new());
        for token in tokens.by_ref().take_while(|token| token != "--") {
            match token.split_once('=') {
                Some((key, value)) => {
                    let previous = options.insert(key.to_string(), value.to_string());
                    ensure!(previous.is_none(), "`{key}=` is given twice");
                }
                None => arguments.push(token),
            }
        }
        Ok(Directive {
            name,
            arguments,
            options,
            flags: tokens.collect(),
        })
    }

    /// The next positional argument. `description` names it in the error if it is missing.
    pub fn take_argument(&mut self, description: &str) -> Result<String> {
        let name = &self.name;
        ensure!(!self.arguments.is_empty(), "`{name}` needs {description}");
        Ok(self.arguments.remove(0))
    }

    pub fn take_arguments(&mut self) -> Vec<String> {
        std::mem::take(&mut self.arguments)
    }

    /// The tokens after `--`.
    pub fn take_flags(&mut self) -> Vec<String> {
        std::mem::take(&mut self.flags)
    }

    pub fn take_option(&mut self, key: &str) -> Option<String> {
        self.options.remove(key)
    }

    pub fn take_required_option(&mut self, key: &str) -> Result<String> {
        let value = (self.take_option(key)).filter(|value| !value.trim().is_empty());
        value.with_context(|| format!("`{}` needs `{key}=`", self.name))
    }

    pub fn ensure_consumed(&self) -> Result<()> {
        let mut unused = (self.arguments.iter().chain(self.options.keys())).chain(&self.flags);
        match unused.next() {
            Some(token) => bail!("`{}` does not take `{token}`", self.name),
            None => Ok(()),
        }
    }
}
