# How emotions fade, and how they move the mood. docs/expression.md explains the model.
version: 1

faintest: 0.02       # an emotion below this intensity does not arise, or is over

mood:
  pull: 0.04         # 1/s: the share of the way that an emotion of intensity 1 moves the mood
  half_life: 120     # s, of the way back to the personality's own mood
  colouring: 0.3     # the best or worst mood changes an emotion's intensity by this share

# pad: pleasure, arousal and dominance, as commonly cited from ALMA (Gebhard 2005).
# half_life: in seconds, and our own choice.
emotions:
  joy:             {pad: [0.4, 0.2, 0.1],      half_life: 8}
  distress:        {pad: [-0.4, -0.2, -0.5],   half_life: 10}
  hope:            {pad: [0.2, 0.2, -0.1],     half_life: 10}
  fear:            {pad: [-0.64, 0.6, -0.43],  half_life: 12}
  satisfaction:    {pad: [0.3, -0.2, 0.4],     half_life: 6}
  disappointment:  {pad: [-0.3, 0.1, -0.4],    half_life: 8}
  relief:          {pad: [0.2, -0.3, 0.4],     half_life: 6}
  fears_confirmed: {pad: [-0.5, -0.3, -0.7],   half_life: 8}
  happy_for:       {pad: [0.4, 0.2, 0.2],      half_life: 6}
  pity:            {pad: [-0.4, -0.2, -0.5],   half_life: 8}
  resentment:      {pad: [-0.2, -0.3, -0.2],   half_life: 10}
  gloating:        {pad: [0.3, -0.3, -0.1],    half_life: 6}
  pride:           {pad: [0.4, 0.3, 0.3],      half_life: 6}
  shame:           {pad: [-0.3, 0.1, -0.6],    half_life: 8}
  admiration:      {pad: [0.5, 0.3, -0.2],     half_life: 6}
  reproach:        {pad: [-0.3, -0.1, 0.4],    half_life: 10}
  gratification:   {pad: [0.6, 0.5, 0.4],      half_life: 6}
  remorse:         {pad: [-0.3, 0.1, -0.6],    half_life: 10}
  gratitude:       {pad: [0.4, 0.2, -0.3],     half_life: 10}
  anger:           {pad: [-0.51, 0.59, 0.25],  half_life: 15}
  love:            {pad: [0.3, 0.1, 0.2],      half_life: 5}
  hate:            {pad: [-0.6, 0.6, 0.3],     half_life: 5}
