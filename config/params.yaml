# Copy this file, and pass it as `params_file:=FILE` or `--params FILE`. docs/reference/nodes.md lists them all.
/**/speech:
  ros__parameters:
    threads: 2

/**/voice:
  ros__parameters:
    loudspeaker: true

/**/decision:
  ros__parameters:
    seed: 0
