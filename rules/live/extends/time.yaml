general/input-bound:
  signs:
    live/input-starves:
      title: The loop mostly waits for a pipeline that is no DataLoader, or whose workers weren't measured
      seen: sometimes
      decisive: true
      when: >-
        seen("live/waits-for-input")
        and (not known(live.loader.workers) or live.loader.workers > 0 and not known(live.worker.busy))
  fixes:
    - when: known(live.input.at) and seen("live/input-starves")
      do: >-
        The loop waits for data {{ live.input.share | percent }} of the time, at `{{ live.input.code }}`
        ({{ live.input.at }}). Do that work once and ahead of training, or in parallel with prefetching.
data/loader-starves-device:
  signs:
    live/workers-too-slow:
      title: The loop mostly waits for DataLoader workers that are busy all the time
      seen: usually
      decisive: true
      needs: live.loader.workers > 0
      when: seen("live/waits-for-input") and known(live.worker.busy)
  fixes:
    - when: known(live.worker.busy) and seen("live/workers-too-slow")
      do: >-
        The loop waits for data {{ live.input.share | percent }} of the time at {{ live.input.at }}, with
        num_workers={{ live.loader.workers }}. The workers' time goes to `{{ live.worker.code }}` at {{ live.worker.at }}.
        Do that once and ahead of training, or add workers.
data/no-loader-workers:
  signs:
    live/loads-in-the-loop:
      title: The training process spends most of its time loading its own batches
      seen: usually
      decisive: true
      when: seen("live/waits-for-input") and live.loader.workers == 0
  fixes:
    - when: known(live.input.at) and seen("live/loads-in-the-loop")
      do: >-
        Loading takes {{ live.input.share | percent }} of the time, mostly in `{{ live.input.code }}` at
        {{ live.input.at }}. Do that once and ahead of training, or raise num_workers.
data/workers-restart-every-epoch:
  signs:
    live/workers-restart:
      title: Starting DataLoader workers takes much of the time
      seen: usually
      decisive: true
      when: live.restarts.count >= 8 and live.restarts.share >= 0.4 and live.restarts.seconds >= 1
  fixes:
    - when: known(live.restarts.at) and seen("live/workers-restart")
      do: >-
        The loop at {{ live.restarts.at }} started its workers {{ live.restarts.count }} times, which took
        {{ live.restarts.share | percent }} of the time. Keep one iterator, or pass persistent_workers=True.
host/blocking-checkpoints:
  signs:
    live/saving-dominates:
      title: Saving takes a large share of the time between steps
      seen: usually
      decisive: true
      when: >-
        live.checkpoint.share >= 0.35 and (live.checkpoint.times >= 5 and live.checkpoint.seconds >= 0.5
        or live.checkpoint.times >= 2 and live.checkpoint.seconds >= 30)
  fixes:
    - when: known(live.checkpoint.at) and seen("live/saving-dominates")
      do: >-
        Save less often than now: `{{ live.checkpoint.code }}` at {{ live.checkpoint.at }} takes
        {{ live.checkpoint.share | percent }} of the time.
torch/cache-emptied-every-step:
  signs:
    live/emptying-dominates:
      title: empty_cache takes a large share of the time between steps
      seen: sometimes
      decisive: true
      when: live.flush.share >= 0.15 and live.flush.times >= 10 and live.flush.seconds >= 0.5
  fixes:
    - when: known(live.flush.at)
      do: Remove `{{ live.flush.code }}` at {{ live.flush.at }}, which takes {{ live.flush.share | percent }} of the time.
host/garbage-collection-pauses:
  signs:
    live/collections-dominate:
      title: Full garbage collections take a large share of the time between steps
      seen: usually
      decisive: true
      when: live.gc.share >= 0.3 and live.gc.count >= 10 and live.gc.seconds >= 0.5
  fixes:
    - when: known(live.gc.at) and seen("live/collections-dominate")
      do: >-
        {{ live.gc.count }} full collections took {{ live.gc.share | percent }} of the time. Most began at
        `{{ live.gc.code }}` ({{ live.gc.at }}); if that is gc.collect(), take it out of the loop.
host/thread-oversubscription:
  signs:
    live/threads-outnumber-cores:
      title: The job's busy compute threads far outnumber its cores
      seen: usually
      decisive: true
      when: live.threads.per_core > 2 and live.threads.helper_cpu >= 1
  fixes:
    - when: known(live.threads.count) and seen("live/threads-outnumber-cores")
      do: >-
        Use fewer threads: the job has {{ live.threads.count }} on {{ live.threads.cores | number }} cores. They are set by
        `{{ live.threads.code }}` at {{ live.threads.at }}.
general/slow-rank:
  signs:
    live/straggler:
      title: One rank does much more work of its own in each step than the others
      seen: usually
      decisive: true
      when: >-
        live.straggler.share >= 0.4 and live.straggler.ratio >= 2 and live.straggler.seconds >= 0.5
        and live.straggler.lag >= 0.005 and live.straggler.times >= 5
        and not (live.straggler.activity in ["checkpoint", "logging"])
  fixes:
    - when: known(live.straggler.rank) and seen("live/straggler")
      do: >-
        Rank {{ live.straggler.rank }} is the straggler: the others wait {{ live.straggler.lag | duration }} for it in each
        step. Its extra time goes to `{{ live.straggler.code }}` at {{ live.straggler.at }}. Balance that work
        across the ranks, or take it out of the step.
host/memory-leak:
  signs:
    live/host-memory-climbs:
      title: A training process's own memory grew steadily from step to step
      seen: usually
      decisive: true
      # Compiled programs are kept too, and then the compiles are the fault.
      when: >-
        live.leak.growth >= 80e6 and live.leak.relative >= 0.25 and live.leak.evenness >= 0.15 and live.leak.steps >= 20
        and not (known(live.recompile.count) and live.recompile.count >= 10)
        and not (known(xla.compiles) and xla.compiles >= 10) and not (known(live.guard.count) and live.guard.count >= 4)
        and not (known(live.shapes.distinct) and live.shapes.distinct >= 10)
  fixes:
    - when: known(live.leak.growth) and seen("live/host-memory-climbs")
      do: >-
        Memory leaks by {{ live.leak.per_step | size }} a step. `{{ live.leak.variable }}` keeps growing with it. Store
        numbers (.item()) or nothing at `{{ live.leak.code }}` ({{ live.leak.at }}), and not tensors with their graphs.
cuda/tensors-kept-across-steps:
  signs:
    live/device-memory-climbs:
      title: The device memory that holds tensors grew steadily from step to step
      seen: usually
      decisive: true
      when: >-
        live.device_leak.growth >= 200e6 and live.device_leak.relative >= 0.25 and live.device_leak.evenness >= 0.15
        and live.device_leak.steps >= 20
  fixes:
    - when: known(live.device_leak.growth) and seen("live/device-memory-climbs")
      do: >-
        Device memory leaks by {{ live.device_leak.per_step | size }} a step. `{{ live.device_leak.variable }}` keeps
        growing with it, at {{ live.device_leak.at }}.
cuda/thermal-throttling:
  signs:
    live/clocks-cut-by-heat:
      title: The driver cut a GPU's clocks for heat in many of the readings
      seen: usually
      decisive: true
      when: live.hot.share >= 0.3
  fixes:
    - when: known(live.hot.device) and seen("live/clocks-cut-by-heat")
      do: Check the cooling of GPU {{ live.hot.device }}, which reached {{ live.hot.temperature | number }} °C.
cuda/power-limited:
  signs:
    live/clocks-cut-by-power-brake:
      title: A power brake cut a GPU's clocks in many of the readings
      seen: sometimes
      decisive: true
      when: live.braked.share >= 0.3
  fixes:
    - when: known(live.braked.device) and seen("live/clocks-cut-by-power-brake")
      do: Check the power supply and the cables of GPU {{ live.braked.device }}.
general/time-outside-the-model:
  signs:
    live/own-code-dominates:
      title: One line of host code takes most of each step, while the device idles
      seen: sometimes
      decisive: true
      needs: live.own_code.share >= 0.6 and devices.utilisation < 30
      when: known(live.own_code.at)
  fixes:
    - when: known(seen("live/own-code-dominates")) and seen("live/own-code-dominates")
      do: >-
        `{{ live.own_code.code }}` at {{ live.own_code.at }} takes {{ live.own_code.share | percent }} of each step, on the
        CPU. Do that work once and ahead of training, in background workers with prefetching, or on the device.
torch/model-never-moved-to-device:
  signs:
    live/trains-on-the-cpu:
      title: The backward passes ran on the CPU while an accelerator stood empty
      seen: sometimes
      decisive: true
      needs: live.on_host.steps >= 3 and not (known(build.torch) and build.torch == "cpu")
      when: known(live.on_host.at)
  fixes:
    - when: known(seen("live/trains-on-the-cpu")) and seen("live/trains-on-the-cpu")
      do: >-
        The loss at {{ live.on_host.at }} is on the CPU. Move the model and each batch with `.to(device)`, and if the job
        picks its device by torch.cuda.is_available(), check with `kbdoctor env` that this is true.
