core_tests += {
  'judge-network': files('test-network.c') + set_up_sources + nardy_test_support,
  'judge-study': files('test-study.c') + set_up_sources + nardy_test_support,
}

judge_bench_support = files('../../../bench/judge/decisions.c') + set_up_sources + nardy_test_support
foreach name : ['duel', 'speed', 'strength']
  benchmarks += {'judge-' + name: files('../../../bench/judge' / name + '.c') + judge_bench_support}
endforeach
