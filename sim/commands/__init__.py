"""What a study's command is made of: its record, options, request, topics and figures."""
