# Faces. msg/Face.msg describes the five features; one that is left out is 0.
version: 1

expressions:  # and the emotions that show as each
  neutral: {smile: 0.15}
  happy:
    {smile: 1, brow_height: 0.4, eyes: -0.1, mouth_open: 0.45,
     emotions: [joy, hope, satisfaction, relief, happy_for, gloating, pride, admiration,
                gratification, gratitude, love]}
  sad:
    {smile: -0.9, brow_height: -0.1, brow_slant: 1, eyes: -0.4,
     emotions: [distress, disappointment, fears_confirmed, pity, shame, remorse]}
  angry: {smile: -0.7, brow_height: -0.9, brow_slant: -1, eyes: -0.2, emotions: [anger, reproach]}
  surprised: {brow_height: 1, brow_slant: 0.1, eyes: 1, mouth_open: 0.9}
  afraid: {smile: -0.7, brow_height: 0.7, brow_slant: 0.9, eyes: 0.9, mouth_open: 0.5, emotions: fear}
  disgusted:
    {smile: -0.9, brow_height: -0.7, brow_slant: -0.4, eyes: -0.65, mouth_open: 0.3,
     emotions: [hate, resentment]}
  thinking: {smile: -0.15, brow_height: -0.4, brow_slant: 0.25, eyes: -0.3}

moods:  # at the corners of pleasure, arousal and dominance, and at the centre
  neutral:    {smile: 0.15}
  exuberant:  {called: happy, smile: 1, brow_height: 0.6, eyes: 0.3, mouth_open: 0.7}
  dependent:  {called: happy, smile: 0.9, brow_height: 0.8, brow_slant: 0.5, eyes: 0.7, mouth_open: 0.2}
  relaxed:    {called: happy, smile: 0.9, brow_slant: -0.1, eyes: -0.4}
  docile:     {called: happy, smile: 0.6, brow_height: 0.1, brow_slant: 0.6, eyes: -0.35}
  hostile:    {called: angry, smile: -0.9, brow_height: -1, brow_slant: -1, eyes: -0.1, mouth_open: 0.25}
  anxious:    {called: afraid, smile: -0.8, brow_height: 0.7, brow_slant: 1, eyes: 0.9, mouth_open: 0.35}
  disdainful: {called: disgusted, smile: -0.6, brow_height: -0.4, brow_slant: -0.5, eyes: -0.6}
  bored:      {called: sad, smile: -1, brow_height: -0.2, brow_slant: 1, eyes: -0.55}
