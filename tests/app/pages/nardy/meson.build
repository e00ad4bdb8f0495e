subdir('position')
subdir('drill')
