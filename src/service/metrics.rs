//! What the running bot counts and measures.

use std::fmt::Debug;
use std::sync::atomic::Ordering::Relaxed;

use prometheus_client::encoding::text;
use prometheus_client::metrics::TypedMetric;
use prometheus_client::metrics::counter::{ConstCounter, Counter};
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::registry::{Metric, Registry};

use crate::model::Platform;
use crate::store;

/// One label's name and value.
type PlatformLabel = [(&'static str, &'static str); 1];

/// A metric with a value for each platform.
#[derive(Default)]
pub struct ByPlatform<M: Default>(Family<PlatformLabel, M>);

impl<M: Clone + Default> ByPlatform<M> {
    pub fn of(&self, platform: Platform) -> M {
        self.0.get_or_create_owned(&[("platform", platform.into())])
    }
}

/// The help texts in [`Metrics::registry`] say what each one means.
#[derive(Default)]
pub struct Metrics {
    /// Those that this run serves.
    platforms: Vec<Platform>,
    up: ByPlatform<Gauge>,
    pub queues_waiting: ByPlatform<Gauge>,
    pub requests: ByPlatform<Counter>,
    pub request_microseconds: ByPlatform<Counter>,
    pub busy: ByPlatform<Counter>,
    pub jobs_done: ByPlatform<Counter>,
    pub jobs_delayed: ByPlatform<Counter>,
    pub failures: Counter,
    database_damaged: Gauge,
    pub last_backup: Gauge,
}

impl Metrics {
    pub fn new(platforms: &[Platform]) -> Metrics {
        Metrics {
            platforms: platforms.to_vec(),
            ..Metrics::default()
        }
    }

    pub fn set_up(&self, platform: Platform, is_up: bool) {
        self.up.of(platform).set(is_up.into());
    }

    /// No platform is up until its next tick has been written.
    pub fn database_failed(&self) {
        for &platform in &self.platforms {
            self.set_up(platform, false);
        }
    }

    pub fn first_platform_down(&self) -> Option<Platform> {
        let mut platforms = self.platforms.iter().copied();
        platforms.find(|&platform| self.up.of(platform).get() == 0)
    }

    pub fn is_all_sent(&self) -> bool {
        let is_sent = |&platform: &Platform| self.queues_waiting.of(platform).get() == 0;
        self.platforms.iter().all(is_sent)
    }

    pub fn set_database_damaged(&self, is_damaged: bool) {
        self.database_damaged.set(is_damaged.into());
    }

    pub fn is_database_damaged(&self) -> bool {
        self.database_damaged.get() != 0
    }

    /// Every metric, in the OpenMetrics text format that Prometheus reads.
    pub fn to_text(&self) -> String {
        let mut text = String::new();
        text::encode(&mut text, &self.registry()).expect("a string takes any text");
        text
    }

    /// Operators' dashboards and alerts use these names, so they never change. That is why outbox
    /// jobs are `errands` here. The library adds `_total` to a counter's name.
    fn registry(&self) -> Registry {
        let mut registry = Registry::with_prefix("sixtyfour");
        registry.register(
            "up",
            "1 while players can reach the bot and its database answers",
            self.family(&self.up),
        );
        registry.register(
            "channels_waiting",
            "Outbox queues that have something to send",
            self.family(&self.queues_waiting),
        );
        registry.register("requests", "Requests handled", self.family(&self.requests));
        registry.register(
            "request_microseconds",
            "Time spent on requests",
            self.family(&self.request_microseconds),
        );
        registry.register(
            "busy",
            "Requests turned away because the bot was busy",
            self.family(&self.busy),
        );
        registry.register(
            "errands_done",
            "Outbox jobs delivered",
            self.family(&self.jobs_done),
        );
        registry.register(
            "errands_delayed",
            "Deliveries that failed and will be tried again",
            self.family(&self.jobs_delayed),
        );
        registry.register(
            "failures",
            "Pieces of work on the database that failed",
            self.failures.clone(),
        );
        registry.register(
            "set_aside",
            "Rows and pieces of work passed over because of a lasting fault",
            ConstCounter::new(store::SET_ASIDE.load(Relaxed)),
        );
        registry.register(
            "database_damaged",
            "1 from a backup that found the database damaged until one that finds it sound",
            self.database_damaged.clone(),
        );
        registry.register(
            "last_backup_timestamp_seconds",
            "When the newest backup was made",
            self.last_backup.clone(),
        );
        registry
    }

    /// A metric with a sample for each platform, even one that has counted nothing yet.
    fn family<M>(&self, metric: &ByPlatform<M>) -> Family<PlatformLabel, M>
    where
        M: Metric + TypedMetric + Clone + Debug + Default,
    {
        for &platform in &self.platforms {
            metric.of(platform);
        }
        metric.0.clone()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_metric_keeps_its_name_and_is_there_from_the_start() {
        let metrics = Metrics::new(&[Platform::Matrix]);
        metrics.jobs_done.of(Platform::Matrix).inc_by(3);
        metrics.database_failed();

        let text = metrics.to_text();
        // Other tests add to the process's count of what is set aside.
        let (set_aside, samples): (Vec<&str>, Vec<&str>) = text
            .lines()
            .filter(|line| !line.starts_with('#'))
            .partition(|line| line.starts_with("sixtyfour_set_aside_total "));
        assert_eq!(set_aside.len(), 1);
        assert_eq!(
            samples,
            [
                r#"sixtyfour_up{platform="matrix"} 0"#,
                r#"sixtyfour_channels_waiting{platform="matrix"} 0"#,
                r#"sixtyfour_requests_total{platform="matrix"} 0"#,
                r#"sixtyfour_request_microseconds_total{platform="matrix"} 0"#,
                r#"sixtyfour_busy_total{platform="matrix"} 0"#,
                r#"sixtyfour_errands_done_total{platform="matrix"} 3"#,
                r#"sixtyfour_errands_delayed_total{platform="matrix"} 0"#,
                "sixtyfour_failures_total 0",
                "sixtyfour_database_damaged 0",
                "sixtyfour_last_backup_timestamp_seconds 0",
            ]
        );
    }
}
