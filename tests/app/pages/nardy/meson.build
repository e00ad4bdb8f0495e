subdir('position')
subdir('game')
subdir('drill')
