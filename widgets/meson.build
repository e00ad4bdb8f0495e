subdir('paint')

widget_sources = files(

)
foreach topic : topics
  subdir(topic)
endforeach
