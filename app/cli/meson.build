cli_sources = files('dice.c', 'fair.c', 'invocation.c', 'main.c', 'nardy.c', 'respond.c', 'rps.c')
