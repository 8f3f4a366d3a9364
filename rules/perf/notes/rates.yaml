steady-rate:
  when: known(throughput.steady) and not known(error.type) and not known(exit.code)
  text: >-
    The steady rate is {{ throughput.steady }} {{ throughput.unit }}.
    A step takes {{ throughput.step_seconds | duration }}.
    At that pace, {{ config.max_steps | number }} steps take {{ config.max_steps * throughput.step_seconds | duration }}.
stalls:
  when: throughput.stall_share >= 0.05 and not known(error.type) and not known(exit.code)
  text: >-
    Stalls took {{ throughput.stall_share | percent }} of the time, which the steady rate leaves out.
    The log shows {{ throughput.stalls | number }}.
    They come every {{ throughput.stall_period | number }} steps.
running-average:
  when: throughput.format == "fairseq" and throughput.first_reported < 0.8 * throughput.reported and throughput.trend < 1.1
  text: >-
    fairseq's wps climbs from {{ throughput.first_reported }} to {{ throughput.reported }} because it is a running
    average that includes start-up. By the wall clock the job has run at a steady {{ throughput.steady }} tokens/s.
  sources: [https://github.com/facebookresearch/fairseq/issues/940]
published-rate:
  when: known(reference.rate) and reference.comparable
  text: >-
    The authors of {{ reference.name }} report {{ reference.rate | number }} {{ throughput.unit }}
    ({{ lookup("perf/published", reference.name, "variant") }}) on
    {{ lookup("perf/published", reference.name, "hardware") }}.
    This job's {{ throughput.steady }} is {{ throughput.steady / reference.rate | percent }} of that.
  sources: [https://github.com/google-research/albert/issues/198, https://github.com/facebookresearch/fairseq/issues/940]
published-rate-beyond-peak:
  when: reference.comparable and reference.share_of_peak > 0.9 and peak.share < 0.3
  text: >-
    That published rate would be {{ reference.share_of_peak | percent }} of these devices' peak FLOP/s, so it probably
    came from more hardware and is no target for this job.
other-model-shape:
  when: known(reference.rate) and len(reference.differs_in) > 0
  text: >-
    The authors of {{ reference.name }} report {{ reference.rate | number }} {{ throughput.unit }}, but with another
    {{ reference.differs_in | list }}, so that figure is no reference for this job.
  sources: [https://github.com/google-research/albert/blob/master/README.md]
other-model-size:
  when: known(reference.rate) and abs(model.parameters / reference.parameters - 1) > 0.25
  text: >-
    The {{ reference.rate | number }} {{ throughput.unit }} reported for {{ reference.name }} on
    {{ lookup("perf/published", reference.name, "hardware") }} is for {{ reference.parameters / 1e6 }}M parameters.
    This model has {{ model.parameters / 1e6 }}M, so that figure is no reference for it.
  sources: [https://github.com/facebookresearch/fairseq/issues/940]
more-work:
  when: config.max_steps * config.global_batch_size > 1.25 * reference.examples
  text: >-
    {{ config.max_steps | number }} steps of {{ config.global_batch_size | number }} are
    {{ config.max_steps * config.global_batch_size / reference.examples }} times the examples of the published
    {{ lookup("perf/published", reference.name, "steps") | number }} steps of
    {{ lookup("perf/published", reference.name, "batch") | number }}, so the run would take that much longer at the same rate.
  sources: [https://github.com/google-research/albert/blob/master/README.md]
share-of-peak:
  when: known(peak.share)
  text: >-
    The model's arithmetic is about {{ peak.share | percent }} of peak: {{ peak.achieved_tflops }} of
    {{ peak.device_tflops }} TFLOP/s in {{ peak.precision }} per {{ devices.name }}
    {{ "core" if devices.name in ["TPU v2", "TPU v3"] else "device" }}, with {{ peak.devices }} in use. That assumes training of all
    {{ peak.layers }} layers of width {{ peak.width }}
    ({{ "the published architecture" if peak.published_shape else "from the log" }}) and
    {{ "sources as long as their targets" if known(config.decoder_layers) else "full-length sequences" }}, and counts no
    recomputed activations. Well-tuned runs of 2B parameters and more report 41% to 48%, so this is
    {{ "as fast as can be expected" if peak.share >= 0.4 else "ordinary" if peak.share >= 0.2
    else "less, as is usual for a narrower model" if peak.width < 2048 and peak.share >= 0.1 else "low" }}.
  sources: [https://github.com/NVIDIA/Megatron-LM/blob/main/README.md]
profile:
  when: known(profile.tool)
  text: >-
    Read from {{ profile.tool }}.
    Waiting for input: {{ profile.input_share | percent }}.
    Reading values from the device: {{ profile.host_sync_share | percent }}.
    Launching kernels: {{ profile.launch_share | percent }}.
    Collectives: {{ profile.communication_share | percent }}.
    The device was busy for {{ profile.device_share | percent }} of the host's time.
