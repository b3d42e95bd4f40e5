//! The most memory that this process has held, where the system tells.

pub fn peak() -> String {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let kibibytes =
        status.split("VmHWM:").nth(1).and_then(|rest| rest.split_whitespace().next()?.parse::<u64>().ok());
    kibibytes.map_or("unknown here".to_owned(), |kibibytes| format!("{} MB", kibibytes * 1024 / 1_000_000))
}
