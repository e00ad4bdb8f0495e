foreach topic : topics
  subdir(topic)
endforeach
