//! A `postgres://` address, as libpq reads it. Nothing here ever prints the password.

use std::borrow::Cow;
use std::fmt;

use percent_encoding::percent_decode_str;
use tokio_postgres::Config;
use tokio_postgres::config::Host;

const SCHEMES: [&str; 2] = ["postgres://", "postgresql://"];

/// An address as it was given. It shows itself without its password or parameters.
#[derive(Clone)]
pub(crate) struct Address(pub String);

/// What an address and the environment ask for.
pub(super) struct Target {
    pub config: Config,
    pub ssl_mode: Option<String>,
    pub ssl_root_cert: Option<String>,
}

/// An error with its causes, since the client's own words are as bare as "db error".
pub(super) fn in_full(error: &tokio_postgres::Error) -> String {
    match (error.as_db_error(), std::error::Error::source(error)) {
        (Some(error), _) => error.message().into(),
        (None, Some(cause)) => format!("{error}: {cause}"),
        (None, None) => error.to_string(),
    }
}

impl Address {
    /// Whether a text was meant for an address, though it may be mistyped. It may then hold a password.
    #[cfg(feature = "cli")]
    pub fn is_meant(text: &str) -> bool {
        let text = text.trim_start().to_lowercase();
        SCHEMES.iter().any(|scheme| text.starts_with(scheme.trim_end_matches('/'))) || text.contains("password=")
    }

    /// The error says what is wrong, and quotes nothing that could be part of a password.
    pub(super) fn read(&self) -> Result<Target, String> {
        let text = self.0.trim();
        let is_scheme = |scheme: &&str| text.get(..scheme.len()).is_some_and(|it| it.eq_ignore_ascii_case(scheme));
        let scheme = SCHEMES.into_iter().find(is_scheme).ok_or("it must begin with postgres:// or postgresql://")?;
        let (place, query) = text[scheme.len()..].split_once('?').unwrap_or((&text[scheme.len()..], ""));
        if place.matches('@').count() > 1 || query.contains('@') {
            return Err("in a name or a password, write @ as %40 and ? as %3F".into());
        }
        let variable = |name| std::env::var(name).ok().filter(|value| !value.is_empty());
        let (mut ssl_mode, mut ssl_root_cert) = (variable("PGSSLMODE"), variable("PGSSLROOTCERT"));
        let (mut gss_mode, mut others) = (variable("PGGSSENCMODE"), Vec::<Cow<str>>::new());
        for parameter in query.split('&').filter(|parameter| !parameter.is_empty()) {
            let decoded = |value| Some(percent_decode_str(value).decode_utf8_lossy().into_owned());
            match parameter.split_once('=') {
                Some(("sslmode", value)) => ssl_mode = decoded(value),
                Some(("sslrootcert", value)) => ssl_root_cert = decoded(value),
                Some(("gssencmode", value)) => gss_mode = decoded(value),
                // Text is the same whatever it travels in, and ours travels in UTF-8.
                Some(("client_encoding", _)) => {}
                Some(("keepalives_count", "0")) => {}
                Some(("keepalives_count", count)) => others.push(format!("keepalives_retries={count}").into()),
                Some(("target_session_attrs", "primary")) => others.push("target_session_attrs=read-write".into()),
                Some(("target_session_attrs", "standby")) => others.push("target_session_attrs=read-only".into()),
                _ => others.push(parameter.into()),
            }
        }
        if !matches!(gss_mode.as_deref(), None | Some("disable" | "prefer")) {
            return Err("`gssencmode` must be disable or prefer, since GSSAPI is not supported; use `sslmode`".into());
        }
        let read = format!("{scheme}{place}?{}", others.join("&")).parse::<Config>();
        let mut config = read.map_err(|error| match query.contains("password=") {
            true => "a parameter is unknown or has a faulty value; in a password, write & as %26".into(),
            false => in_full(&error).replace("invalid connection string: ", "").replace("_retries", "_count"),
        })?;
        if config.get_hosts().is_empty() && config.get_hostaddrs().is_empty() {
            return Err("it names no host, as postgres://USER@HOST/DATABASE does".into());
        }
        if config.get_hosts().is_empty() {
            // The client has no TLS for an address with no name.
            for address in config.get_hostaddrs().to_vec() {
                config.host(address.to_string());
            }
        }
        if let Some(password) = variable("PGPASSWORD").filter(|_| config.get_password().is_none()) {
            config.password(password);
        }
        Ok(Target { config, ssl_mode, ssl_root_cert: ssl_root_cert.filter(|path| !path.is_empty()) })
    }
}

impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Ok(Target { config, .. }) = self.read() else { return f.write_str("the PostgreSQL address") };
        let ports = config.get_ports();
        let host = |(at, host): (usize, &Host)| {
            let name = match host {
                Host::Tcp(name) if name.contains(':') => format!("[{name}]"),
                Host::Tcp(name) => name.clone(),
                #[cfg(unix)]
                Host::Unix(path) => path.to_string_lossy().replace('/', "%2F"),
            };
            name + &ports.get(at).or(ports.first()).map(|port| format!(":{port}")).unwrap_or_default()
        };
        let hosts = Vec::from_iter(config.get_hosts().iter().enumerate().map(host)).join(",");
        let user = config.get_user().map(|user| format!("{user}@")).unwrap_or_default();
        write!(f, "postgres://{user}{hosts}/{}", config.get_dbname().unwrap_or_default())
    }
}

impl fmt::Debug for Address {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn libpqs_names_for_parameters_are_taken() {
        let query = "target_session_attrs=primary&keepalives_count=3&client_encoding=LATIN1&gssencmode=prefer";
        let config = Address(format!("postgres://db/game?{query}")).read().unwrap().config;
        assert_eq!(config.get_target_session_attrs(), tokio_postgres::config::TargetSessionAttrs::ReadWrite);
        assert_eq!(config.get_keepalives_retries(), Some(3));
    }

    #[test]
    fn no_part_of_a_password_is_shown_however_the_address_is_mistyped() {
        for (address, shown) in [
            ("postgres://ann:hush@db/game?sslmode=require", "postgres://ann@db:5432/game"),
            ("PostgreSQL://ann:hu%40sh@[::1]:7,b/game", "postgres://ann@[::1]:7,b:5432/game"),
            ("postgres://db/game?password=hush&user=ann", "postgres://ann@db:5432/game"),
            ("postgres://ann:hush/hush@db/game", "postgres://ann@db:5432/game"),
            ("postgres://ann:hush@hush@db/game", "write @ as %40"),
            ("postgres://ann:hush?hush@db/game", "? as %3F"),
            ("postgres://db/game?password=hush&hush=1", "write & as %26"),
            ("postgres://ann:hush/game", "invalid value for option `port`"),
            ("postgres://ann:hush@db/game?colour=red", "unknown option `colour`"),
            ("postgres://ann:hush@db/game?gssencmode=require", "GSSAPI is not supported"),
            ("postgres://ann:hush@db/game?keepalives_count=x", "invalid value for option `keepalives_count`"),
            ("postgres://ann:hush@/game", "it names no host"),
            ("postgres:/ann:hush@db/game", "must begin with"),
            ("host=db password=hush", "must begin with"),
        ] {
            let address = Address(address.into());
            let said = format!("{address:?} {}", address.read().err().unwrap_or_default());
            assert!(said.contains(shown) && !said.contains("hush"), "{said}");
        }
    }
}
