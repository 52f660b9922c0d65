# Alerts on the metrics of `hfilens export --format prometheus`, with or without `--series key`.
# Counters are judged by their growth, so old totals raise nothing.
# After a change: promtool test rules hfilens.rules.test.yml

groups:
  - name: hfilens-ports
    rules:
      # A port counts a drop and some errors when its host boots, which sets the count of data back.
      - record: hfilens:port_errors:increase15m
        expr: |
          max without (counter) (increase(hfilens_port_errors_total[15m]))
          unless on (instance, host, device, port) resets(hfilens_port_sent_bytes_total[15m]) > 0
          unless on (instance, host, device, port) hfilens_port_status{status="unused"} == 1

      # The verdict spares a port that was never used, and one whose check is suppressed.
      - alert: HfilensLinkDown
        expr: |
          hfilens_link_up == 0
          and on (instance, host, device, port) hfilens_port_status{status=~"warning|error"} == 1
        for: 5m
        labels:
          severity: critical
        annotations:
          summary: "The link of {{ $labels.host }} {{ $labels.device }}:{{ $labels.port }} is not active."
          description: "Run `hfilens watch {{ $labels.host }} --count 1`, which tells the cable from the subnet manager."

      - alert: HfilensPortGone
        expr: |
          max_over_time(hfilens_link_up[6h]) == 1
          unless hfilens_link_up
          and on (instance, host) hfilens_collected_timestamp_seconds
        for: 5m
        labels:
          severity: critical
        annotations:
          summary: "{{ $labels.host }} {{ $labels.device }}:{{ $labels.port }} was active, and its host no longer lists it."
          description: "Read the kernel log of {{ $labels.host }}, and check with lspci that the adapter is still there."

      # The verdict, and not the lanes, decides: a splitter cable has half of them by design.
      - alert: HfilensLinkDegraded
        expr: hfilens_link_degraded == 1
        for: 10m
        labels:
          severity: warning
        annotations:
          summary: "The link of {{ $labels.host }} {{ $labels.device }}:{{ $labels.port }} is narrower or slower than it should be."
          description: "Clean and reseat both ends of the cable, and swap it if the link stays so."

      - alert: HfilensLinkRateFell
        expr: |
          hfilens_link_rate_bytes_per_second < max_over_time(hfilens_link_rate_bytes_per_second[6h])
          unless on (instance, host, device, port) hfilens_link_degraded == 1
        for: 10m
        labels:
          severity: warning
        annotations:
          summary: "The link of {{ $labels.host }} {{ $labels.device }}:{{ $labels.port }} runs slower than it did."
          description: "Unless it was recabled on purpose, clean and reseat both ends of the cable."

      - alert: HfilensLinkDropped
        expr: hfilens:port_errors:increase15m{kind="link-drops"} > 0
        labels:
          severity: warning
        annotations:
          summary: "The link of {{ $labels.host }} {{ $labels.device }}:{{ $labels.port }} went down in the last 15 minutes."
          description: "Rule out work on the switch. Then reseat the cable, and swap it if the drops go on."

      # 90 in 15 minutes is a bit error rate of 1e-12 at 100 Gb/s, and 900 is one damaged frame a second.
      # `increase` makes one error a little more than 1, so two are asked for as 1.5.
      - alert: HfilensLinkErrors
        expr: |
          hfilens:port_errors:increase15m{kind="symbol-errors"} > 0
          or hfilens:port_errors:increase15m{kind=~"uncorrectable-errors|receive-errors"} > 1.5
          or hfilens:port_errors:increase15m{kind="bit-errors"} > 90
          or hfilens:port_errors:increase15m{kind="crc-errors"} > 900
        labels:
          severity: warning
        annotations:
          summary: "{{ $labels.host }} {{ $labels.device }}:{{ $labels.port }} counts new {{ $labels.kind }}."
          description: "Clean and reseat both ends of the cable, and see with `hfilens watch {{ $labels.host }}` whether they stop."

      - alert: HfilensCorruptPackets
        expr: hfilens:port_errors:increase15m{kind="corrupt-packets"} > 10
        labels:
          severity: warning
        annotations:
          summary: "{{ $labels.host }} {{ $labels.device }}:{{ $labels.port }} receives corrupt packets."
          description: "The bad link may be anywhere on their path. Find it with `hfilens collect {{ $labels.host }} --fabric --out dumps` and `hfilens fleet dumps`."

      # A link that goes down discards what it had to send, and has its own alert.
      - alert: HfilensSendsDiscarded
        expr: |
          hfilens:port_errors:increase15m{kind="send-discards"} > 100
          unless on (instance, host, device, port) hfilens:port_errors:increase15m{kind="link-drops"} > 0
          unless on (instance, host, device, port) hfilens_link_up == 0
        labels:
          severity: warning
        annotations:
          summary: "{{ $labels.host }} {{ $labels.device }}:{{ $labels.port }} discards packets that it should send."
          description: "Look for congestion beyond this port, and check the MTU."

      # On ConnectX a tick is taken for one byte not sent. If you set `tick-bytes`, multiply the ticks by it.
      - alert: HfilensPortWaits
        expr: |
          max without (counter) (
            rate(hfilens_port_wait_seconds_total[5m])
            or rate(hfilens_port_paused_seconds_total[5m])
            or rate(hfilens_port_wait_ticks_total[5m]) / ignoring (counter) group_left hfilens_link_rate_bytes_per_second
          ) > 0.1
        for: 15m
        labels:
          severity: warning
        annotations:
          summary: "{{ $labels.host }} {{ $labels.device }}:{{ $labels.port }} cannot send for {{ $value | humanizePercentage }} of the time."
          description: "Do not drain it: the cause lies beyond this port. Find it with `hfilens collect {{ $labels.host }} --fabric --interval 10 --out dumps` and `hfilens fleet dumps`."

      # Any other check, such as of the chip or its PCIe link. The count rests on totals since boot, so only
      # a rise is news.
      - alert: HfilensNewFault
        expr: |
          hfilens_port_faults > min_over_time(hfilens_port_faults[6h])
          unless on (instance, host, device, port) (hfilens_link_up == 0 or hfilens_link_degraded == 1)
        for: 10m
        labels:
          severity: warning
        annotations:
          summary: "{{ $labels.host }} {{ $labels.device }}:{{ $labels.port }} has a new fault of its own link or host."
          description: "See it with `hfilens collect {{ $labels.host }} --out - | hfilens analyze - --brief`."

  - name: hfilens-data
    rules:
      # node_exporter goes on serving a file that is no longer written. Raise this if you export less often
      # than every 5 minutes.
      - alert: HfilensStale
        expr: time() - hfilens_collected_timestamp_seconds > 600
        for: 5m
        labels:
          severity: warning
        annotations:
          summary: "The adapter metrics of {{ $labels.host }} are more than 10 minutes old."
          description: "Run `systemctl status hfilens-export.timer hfilens-export.service` on {{ $labels.host }}, and check its clock."

      - alert: HfilensUnreadable
        expr: hfilens_problems > 0
        for: 10m
        labels:
          severity: warning
        annotations:
          summary: "Some adapter counters of {{ $labels.instance }} could not be read."
          description: "Run `journalctl -u hfilens-export` there, which says why."

      - alert: HfilensPortNotJudged
        expr: hfilens_port_status{status="unknown"} == 1
        for: 10m
        labels:
          severity: warning
        annotations:
          summary: "No check has data for {{ $labels.host }} {{ $labels.device }}:{{ $labels.port }}."
          description: "See what is missing with `hfilens collect {{ $labels.host }} --out - | hfilens analyze -`."

      - alert: HfilensCounterStuck
        expr: |
          hfilens_port_errors_total
          and on (instance, host, device, counter) hfilens_saturated == 1
        for: 10m
        labels:
          severity: info
        annotations:
          summary: "{{ $labels.counter }} of {{ $labels.host }} {{ $labels.device }}:{{ $labels.port }} is full, so new errors are not seen."
          description: "Note its value, and clear it with `perfquery -R`, or with `opapmaquery -o clearportstatus` on Omni-Path."

      # Every export has hfilens_problems, even one that could read nothing.
      - alert: HfilensExportGone
        expr: max_over_time(hfilens_problems[1d]) unless hfilens_problems
        for: 10m
        labels:
          severity: warning
        annotations:
          summary: "{{ $labels.instance }} no longer gives adapter metrics."
          description: "Check that the node and its node_exporter are up, and that hfilens.prom is in the textfile directory."

      - alert: HfilensNoMetrics
        expr: absent(hfilens_problems)
        for: 10m
        labels:
          severity: warning
        annotations:
          summary: "No node gives adapter metrics."
          description: "Enable hfilens-export.timer on the nodes, and check that its TEXTFILE is in node_exporter's textfile directory."
