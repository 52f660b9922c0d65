# promtool test rules hfilens.rules.test.yml
# Every series is made up. Each test names all the alerts that fire, so one too many fails it too.

rule_files:
  - hfilens.rules.yml
evaluation_interval: 1m

tests:
  - name: old totals raise nothing
    interval: 1m
    input_series:
      - { series: 'hfilens_problems', values: 0x60 }
      - { series: 'hfilens_collected_timestamp_seconds{host="n1"}', values: 0+60x60 }
      - { series: 'hfilens_port_status{host="n1",device="d0",port="1",status="unused"}', values: 0x60 }
      - { series: 'hfilens_port_sent_bytes_total{host="n1",device="d0",port="1",counter="c"}', values: 0+1000x60 }
      - { series: 'hfilens_link_up{host="n1",device="d0",port="1"}', values: 1x60 }
      - { series: 'hfilens_link_degraded{host="n1",device="d0",port="1"}', values: 0x60 }
      - { series: 'hfilens_port_faults{host="n1",device="d0",port="1"}', values: 2x60 }
      - { series: 'hfilens_port_errors_total{host="n1",device="d0",port="1",kind="link-drops",counter="c"}', values: 41x60 }
      - { series: 'hfilens_port_errors_total{host="n1",device="d0",port="1",kind="symbol-errors",counter="c"}', values: 9000x60 }
      - { series: 'hfilens_port_errors_total{host="n1",device="d0",port="1",kind="bit-errors",counter="c"}', values: 18000000x60 }
      - { series: 'hfilens_port_errors_total{host="n1",device="d0",port="1",kind="corrupt-packets",counter="c"}', values: 212x60 }
      - { series: 'hfilens_port_errors_total{host="n1",device="d0",port="1",kind="send-discards",counter="c"}', values: 5000x60 }
      - { series: 'hfilens_port_wait_seconds_total{host="n1",device="d0",port="1",counter="c"}', values: 200000x60 }
    promql_expr_test:
      - expr: &firing count by (alertname) (ALERTS{alertstate="firing"})
        eval_time: 30m
        exp_samples: []
      - expr: *firing
        eval_time: 60m
        exp_samples: []

  - name: a healthy port under load raises nothing
    interval: 1m
    input_series:
      - { series: 'hfilens_problems', values: 0x60 }
      - { series: 'hfilens_port_status{host="n1",device="d0",port="1",status="unused"}', values: 0x60 }
      - { series: 'hfilens_port_sent_bytes_total{host="n1",device="d0",port="1",counter="c"}', values: 0+1000x60 }
      - { series: 'hfilens_port_errors_total{host="n1",device="d0",port="1",kind="bit-errors",counter="c"}', values: 0+1x60 }
      - { series: 'hfilens_port_errors_total{host="n1",device="d0",port="1",kind="receive-errors",counter="c"}', values: 0x20 1x40 }
      - { series: 'hfilens_port_errors_total{host="n1",device="d0",port="1",kind="corrupt-packets",counter="c"}', values: 0x20 1x40 }
      - { series: 'hfilens_port_wait_seconds_total{host="n1",device="d0",port="1",counter="c"}', values: 0+3x60 }
    promql_expr_test:
      - expr: *firing
        eval_time: 30m
        exp_samples: []

  - name: an unused port that is down raises nothing
    interval: 1m
    input_series:
      - { series: 'hfilens_problems', values: 0x60 }
      - { series: 'hfilens_collected_timestamp_seconds{host="n1"}', values: 0+60x60 }
      - { series: 'hfilens_port_status{host="n1",device="d0",port="1",status="unused"}', values: 1x60 }
      - { series: 'hfilens_port_status{host="n1",device="d0",port="1",status="warning"}', values: 0x60 }
      - { series: 'hfilens_link_up{host="n1",device="d0",port="1"}', values: 0x60 }
      - { series: 'hfilens_port_errors_total{host="n1",device="d0",port="1",kind="link-drops",counter="c"}', values: 0+1x60 }
    promql_expr_test:
      - expr: *firing
        eval_time: 30m
        exp_samples: []

  - name: a reboot is no link drop
    interval: 1m
    input_series:
      - { series: 'hfilens_problems', values: 0x60 }
      - { series: 'hfilens_port_status{host="n1",device="d0",port="1",status="unused"}', values: 0x60 }
      - { series: 'hfilens_port_sent_bytes_total{host="n1",device="d0",port="1",counter="c"}', values: 9000+1000x20 0+1000x39 }
      - { series: 'hfilens_port_errors_total{host="n1",device="d0",port="1",kind="link-drops",counter="c"}', values: 2x20 1x39 }
    promql_expr_test:
      - expr: *firing
        eval_time: 22m
        exp_samples: []
      - expr: *firing
        eval_time: 34m
        exp_samples: []
      - expr: *firing
        eval_time: 35m
        exp_samples: []
      - expr: *firing
        eval_time: 36m
        exp_samples: []

  - name: another tool's counter that stands in is no growth
    interval: 1m
    input_series:
      - { series: 'hfilens_problems', values: 0x60 }
      - { series: 'hfilens_port_status{host="n1",device="d0",port="1",status="unused"}', values: 0x60 }
      - { series: 'hfilens_port_sent_bytes_total{host="n1",device="d0",port="1",counter="c"}', values: 0+1000x60 }
      - { series: 'hfilens_port_errors_total{host="n1",device="d0",port="1",kind="link-drops",counter="a"}', values: 1x20 stale }
      - { series: 'hfilens_port_errors_total{host="n1",device="d0",port="1",kind="link-drops",counter="b"}', values: _x21 7x39 }
    promql_expr_test:
      - expr: *firing
        eval_time: 25m
        exp_samples: []

  - name: a link in use goes down, and comes back
    interval: 1m
    input_series:
      - { series: 'hfilens_problems', values: 0x60 }
      - { series: 'hfilens_port_status{host="n1",device="d0",port="1",status="unused"}', values: 0x60 }
      - { series: 'hfilens_port_sent_bytes_total{host="n1",device="d0",port="1",counter="c"}', values: 0+1000x60 }
      - { series: 'hfilens_link_up{host="n1",device="d0",port="1"}', values: 1x9 0x10 1x40 }
      - { series: 'hfilens_port_status{host="n1",device="d0",port="1",status="warning"}', values: 0x9 1x10 0x40 }
      - { series: 'hfilens_port_faults{host="n1",device="d0",port="1"}', values: 0x9 1x10 0x40 }
      - { series: 'hfilens_port_errors_total{host="n1",device="d0",port="1",kind="link-drops",counter="c"}', values: 1x9 2x50 }
      - { series: 'hfilens_port_errors_total{host="n1",device="d0",port="1",kind="send-discards",counter="c"}', values: 0x9 5000x50 }
    promql_expr_test:
      - expr: *firing
        eval_time: 20m
        exp_samples:
          - { labels: '{alertname="HfilensLinkDown"}', value: 1 }
          - { labels: '{alertname="HfilensLinkDropped"}', value: 1 }
      - expr: *firing
        eval_time: 40m
        exp_samples: []

  - name: an adapter vanishes
    interval: 1m
    input_series:
      - { series: 'hfilens_problems', values: 0x60 }
      - { series: 'hfilens_collected_timestamp_seconds{host="n1"}', values: 0+60x60 }
      - { series: 'hfilens_link_up{host="n1",device="d0",port="1"}', values: 1x10 stale }
    promql_expr_test:
      - expr: *firing
        eval_time: 30m
        exp_samples:
          - { labels: '{alertname="HfilensPortGone"}', value: 1 }

  - name: a link loses lanes
    interval: 1m
    input_series:
      - { series: 'hfilens_problems', values: 0x60 }
      - { series: 'hfilens_link_degraded{host="n1",device="d0",port="1"}', values: 0x9 1x50 }
      - { series: 'hfilens_link_rate_bytes_per_second{host="n1",device="d0",port="1"}', values: 100x9 25x50 }
      - { series: 'hfilens_port_faults{host="n1",device="d0",port="1"}', values: 0x9 1x50 }
    promql_expr_test:
      - expr: *firing
        eval_time: 30m
        exp_samples:
          - { labels: '{alertname="HfilensLinkDegraded"}', value: 1 }

  - name: a link comes back at a lower rate
    interval: 1m
    input_series:
      - { series: 'hfilens_problems', values: 0x60 }
      - { series: 'hfilens_link_degraded{host="n1",device="d0",port="1"}', values: 0x60 }
      - { series: 'hfilens_link_rate_bytes_per_second{host="n1",device="d0",port="1"}', values: 100x9 50x50 }
    promql_expr_test:
      - expr: *firing
        eval_time: 30m
        exp_samples:
          - { labels: '{alertname="HfilensLinkRateFell"}', value: 1 }

  - name: symbol-errors grow, and stop
    interval: 1m
    input_series:
      - { series: 'hfilens_problems', values: 0x60 }
      - { series: 'hfilens_port_status{host="n1",device="d0",port="1",status="unused"}', values: 0x60 }
      - { series: 'hfilens_port_sent_bytes_total{host="n1",device="d0",port="1",counter="c"}', values: 0+1000x60 }
      - { series: 'hfilens_port_errors_total{host="n1",device="d0",port="1",kind="symbol-errors",counter="c"}', values: 0+1x20 20x39 }
    promql_expr_test:
      - expr: *firing
        eval_time: 20m
        exp_samples:
          - { labels: '{alertname="HfilensLinkErrors"}', value: 1 }
      - expr: *firing
        eval_time: 40m
        exp_samples: []

  - name: uncorrectable-errors grow, and stop
    interval: 1m
    input_series:
      - { series: 'hfilens_problems', values: 0x60 }
      - { series: 'hfilens_port_status{host="n1",device="d0",port="1",status="unused"}', values: 0x60 }
      - { series: 'hfilens_port_sent_bytes_total{host="n1",device="d0",port="1",counter="c"}', values: 0+1000x60 }
      - { series: 'hfilens_port_errors_total{host="n1",device="d0",port="1",kind="uncorrectable-errors",counter="c"}', values: 0+1x20 20x39 }
    promql_expr_test:
      - expr: *firing
        eval_time: 20m
        exp_samples:
          - { labels: '{alertname="HfilensLinkErrors"}', value: 1 }
      - expr: *firing
        eval_time: 40m
        exp_samples: []

  - name: bit-errors grow, and stop
    interval: 1m
    input_series:
      - { series: 'hfilens_problems', values: 0x60 }
      - { series: 'hfilens_port_status{host="n1",device="d0",port="1",status="unused"}', values: 0x60 }
      - { series: 'hfilens_port_sent_bytes_total{host="n1",device="d0",port="1",counter="c"}', values: 0+1000x60 }
      - { series: 'hfilens_port_errors_total{host="n1",device="d0",port="1",kind="bit-errors",counter="c"}', values: 0+10x20 200x39 }
    promql_expr_test:
      - expr: *firing
        eval_time: 20m
        exp_samples:
          - { labels: '{alertname="HfilensLinkErrors"}', value: 1 }
      - expr: *firing
        eval_time: 40m
        exp_samples: []

  - name: crc-errors grow, and stop
    interval: 1m
    input_series:
      - { series: 'hfilens_problems', values: 0x60 }
      - { series: 'hfilens_port_status{host="n1",device="d0",port="1",status="unused"}', values: 0x60 }
      - { series: 'hfilens_port_sent_bytes_total{host="n1",device="d0",port="1",counter="c"}', values: 0+1000x60 }
      - { series: 'hfilens_port_errors_total{host="n1",device="d0",port="1",kind="crc-errors",counter="c"}', values: 0+100x20 2000x39 }
    promql_expr_test:
      - expr: *firing
        eval_time: 20m
        exp_samples:
          - { labels: '{alertname="HfilensLinkErrors"}', value: 1 }
      - expr: *firing
        eval_time: 40m
        exp_samples: []

  - name: corrupt-packets grow, and stop
    interval: 1m
    input_series:
      - { series: 'hfilens_problems', values: 0x60 }
      - { series: 'hfilens_port_status{host="n1",device="d0",port="1",status="unused"}', values: 0x60 }
      - { series: 'hfilens_port_sent_bytes_total{host="n1",device="d0",port="1",counter="c"}', values: 0+1000x60 }
      - { series: 'hfilens_port_errors_total{host="n1",device="d0",port="1",kind="corrupt-packets",counter="c"}', values: 0+2x20 40x39 }
    promql_expr_test:
      - expr: *firing
        eval_time: 20m
        exp_samples:
          - { labels: '{alertname="HfilensCorruptPackets"}', value: 1 }
      - expr: *firing
        eval_time: 40m
        exp_samples: []

  - name: send-discards grow, and stop
    interval: 1m
    input_series:
      - { series: 'hfilens_problems', values: 0x60 }
      - { series: 'hfilens_port_status{host="n1",device="d0",port="1",status="unused"}', values: 0x60 }
      - { series: 'hfilens_port_sent_bytes_total{host="n1",device="d0",port="1",counter="c"}', values: 0+1000x60 }
      - { series: 'hfilens_port_errors_total{host="n1",device="d0",port="1",kind="send-discards",counter="c"}', values: 0+50x20 1000x39 }
    promql_expr_test:
      - expr: *firing
        eval_time: 20m
        exp_samples:
          - { labels: '{alertname="HfilensSendsDiscarded"}', value: 1 }
      - expr: *firing
        eval_time: 40m
        exp_samples: []

  - name: an Omni-Path port waits
    interval: 1m
    input_series:
      - { series: 'hfilens_problems', values: 0x60 }
      - { series: 'hfilens_port_wait_seconds_total{host="n1",device="d0",port="1",counter="c"}', values: 0+12x60 }
    promql_expr_test:
      - expr: *firing
        eval_time: 10m
        exp_samples: []
      - expr: *firing
        eval_time: 30m
        exp_samples:
          - { labels: '{alertname="HfilensPortWaits"}', value: 1 }
    alert_rule_test:
      - alertname: HfilensPortWaits
        eval_time: 30m
        exp_alerts:
          - exp_labels: { severity: warning, host: n1, device: d0, port: "1" }
            exp_annotations:
              summary: "n1 d0:1 cannot send for 20% of the time."
              description: "Do not drain it: the cause lies beyond this port. Find it with `hfilens collect n1 --fabric --interval 10 --out dumps` and `hfilens fleet dumps`."

  - name: an InfiniBand port waits, and then waits little
    interval: 1m
    input_series:
      - { series: 'hfilens_problems', values: 0x60 }
      - { series: 'hfilens_port_wait_ticks_total{host="n1",device="d0",port="1",counter="c"}', values: 0+12000x30 360000+600x29 }
      - { series: 'hfilens_link_rate_bytes_per_second{host="n1",device="d0",port="1"}', values: 1000x60 }
    promql_expr_test:
      - expr: *firing
        eval_time: 30m
        exp_samples:
          - { labels: '{alertname="HfilensPortWaits"}', value: 1 }
      - expr: *firing
        eval_time: 45m
        exp_samples: []

  - name: an Ethernet port is paused
    interval: 1m
    input_series:
      - { series: 'hfilens_problems', values: 0x60 }
      - { series: 'hfilens_port_paused_seconds_total{host="n1",device="d0",port="1",counter="c"}', values: 0+12x60 }
    promql_expr_test:
      - expr: *firing
        eval_time: 30m
        exp_samples:
          - { labels: '{alertname="HfilensPortWaits"}', value: 1 }

  - name: a fault appears
    interval: 1m
    input_series:
      - { series: 'hfilens_problems', values: 0x60 }
      - { series: 'hfilens_port_faults{host="n1",device="d0",port="1"}', values: 1x9 2x50 }
    promql_expr_test:
      - expr: *firing
        eval_time: 30m
        exp_samples:
          - { labels: '{alertname="HfilensNewFault"}', value: 1 }

  - name: the timer stops
    interval: 1m
    input_series:
      - { series: 'hfilens_problems', values: 0x60 }
      - { series: 'hfilens_collected_timestamp_seconds{host="n1"}', values: 0+60x10 600x49 }
    promql_expr_test:
      - expr: *firing
        eval_time: 15m
        exp_samples: []
      - expr: *firing
        eval_time: 30m
        exp_samples:
          - { labels: '{alertname="HfilensStale"}', value: 1 }

  - name: nothing can be read
    interval: 1m
    input_series:
      - { series: 'hfilens_problems', values: 1x60 }
    promql_expr_test:
      - expr: *firing
        eval_time: 30m
        exp_samples:
          - { labels: '{alertname="HfilensUnreadable"}', value: 1 }

  - name: a port has no data
    interval: 1m
    input_series:
      - { series: 'hfilens_problems', values: 0x60 }
      - { series: 'hfilens_port_status{host="n1",device="d0",port="1",status="unknown"}', values: 1x60 }
    promql_expr_test:
      - expr: *firing
        eval_time: 30m
        exp_samples:
          - { labels: '{alertname="HfilensPortNotJudged"}', value: 1 }

  - name: an error counter is full
    interval: 1m
    input_series:
      - { series: 'hfilens_problems', values: 0x60 }
      - { series: 'hfilens_port_errors_total{host="n1",device="d0",port="1",kind="symbol-errors",counter="c"}', values: 65535x60 }
      - { series: 'hfilens_saturated{host="n1",device="d0",port="1",counter="c"}', values: 1x60 }
    promql_expr_test:
      - expr: *firing
        eval_time: 30m
        exp_samples:
          - { labels: '{alertname="HfilensCounterStuck"}', value: 1 }

  - name: one node stops exporting
    interval: 1m
    input_series:
      - { series: 'hfilens_problems{instance="a"}', values: 0x60 }
      - { series: 'hfilens_problems{instance="b"}', values: 0x10 stale }
    promql_expr_test:
      - expr: *firing
        eval_time: 30m
        exp_samples:
          - { labels: '{alertname="HfilensExportGone"}', value: 1 }

  - name: no node exports
    interval: 1m
    input_series:
      - { series: 'up', values: 1x60 }
    promql_expr_test:
      - expr: *firing
        eval_time: 30m
        exp_samples:
          - { labels: '{alertname="HfilensNoMetrics"}', value: 1 }
